import { isBuiltin } from 'node:module';
import type { Ecosystem } from './ir.ts';
import { STANDARD_LIBRARY } from './python/standard-library.ts';

/** Whether a package comes with the language. */
export const IS_STANDARD: Record<Ecosystem, (name: string) => boolean> = {
  python: (name) => STANDARD_LIBRARY.has(name.split('.')[0] ?? ''),
  js: isBuiltin,
  go: (name) => !name.split('/')[0]?.includes('.'),
  rust: (name) => /^(std|core|alloc)\b/.test(name),
  jvm: (name) => /^(javax?|kotlinx?|androidx?)\./.test(name),
  swift: (name) => /^(Foundation|Swift\w*|\w+Kit|Combine|AVFoundation|Core\w+|os)$/.test(name),
  shell: () => true,
  host: () => false,
};
