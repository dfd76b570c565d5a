import { findSecrets, isDistinctive, repeatsOf } from '../core/redact.ts';
import type { SourceFile } from '../core/source.ts';

/** Takes the secrets out of a text. Its lines keep their numbers, though a secret may span several. */
export type Hide = (text: string) => string;

/** A value that one line shows to be a secret is hidden everywhere, also where nothing beside it says what it is. */
export function hideSecretsOf(files: SourceFile[]): Hide {
  const values = files.flatMap(({ text }) => findSecrets(text).map(([start, end]) => text.slice(start, end)));
  const repeats = repeatsOf(values.filter(isDistinctive));
  return (text) => {
    let result = '';
    let at = 0;
    for (const [start, end] of [...findSecrets(text), ...repeats(text)].sort((a, b) => a[0] - b[0])) {
      if (start >= at) result += `${text.slice(at, start)}[redacted]`;
      result += text.slice(Math.max(at, start), end).replace(/[^\n]/g, '');
      at = Math.max(at, end);
    }
    return result + text.slice(at);
  };
}
