import { z } from 'zod';

export const runtime = z.object({});
