import { go } from './go/index.ts';
import { javascript } from './javascript/index.ts';
import { jvm } from './jvm/index.ts';
import type { Language } from './language.ts';
import { python } from './python/index.ts';
import { rust } from './rust/index.ts';
import { shell } from './shell/index.ts';
import { swift } from './swift/index.ts';

/** The traced languages, by `SourceFile.language`. Those that share a value are linked together. */
export const LANGUAGES: ReadonlyMap<string, Language> = new Map([
  ['python', python],
  ['javascript', javascript],
  ['typescript', javascript],
  ['tsx', javascript],
  ['vue', javascript],
  ['svelte', javascript],
  ['go', go],
  ['rust', rust],
  ['java', jvm],
  ['kotlin', jvm],
  ['swift', swift],
  ['shell', shell],
]);
