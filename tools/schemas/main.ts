import { writeFileSync } from 'node:fs';
import { jsonSchemas } from './schemas.ts';

for (const [file, text] of jsonSchemas()) writeFileSync(new URL(`../../schemas/${file}`, import.meta.url), text);
