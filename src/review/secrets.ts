import { findSecrets, type Range } from '../audit/redact.ts';
import type { SourceFile } from '../core/source.ts';

/** A password such as `postgres` is also a word, and hiding each use of it would garble the sources. */
const DISTINCTIVE = /^(?=.*\d)(?=.*[a-z])\S{8,500}$/i;
/** An engine refuses a pattern that is too large. */
const MOST_A_PATTERN = 200;

/** Takes the secrets out of a text. Its lines keep their numbers, though a secret may span several. */
export type Hide = (text: string) => string;

function patternsOf(values: string[]): RegExp[] {
  const escaped = values.sort((a, b) => b.length - a.length).map((value) => value.replace(/[^\w]/g, '\\$&'));
  return Array.from(
    { length: Math.ceil(escaped.length / MOST_A_PATTERN) },
    (_, at) => new RegExp(escaped.slice(at * MOST_A_PATTERN, (at + 1) * MOST_A_PATTERN).join('|'), 'g'),
  );
}

/** A value that one line shows to be a secret is hidden everywhere, also where nothing beside it says what it is. */
export function hideSecretsOf(files: SourceFile[]): Hide {
  const values = files.flatMap(({ text }) => findSecrets(text).map(([start, end]) => text.slice(start, end)));
  const patterns = patternsOf([...new Set(values)].filter((value) => DISTINCTIVE.test(value)));
  return (text) => {
    const echoes = patterns.flatMap((pattern) =>
      Array.from(text.matchAll(pattern), (match): Range => [match.index, match.index + match[0].length]),
    );
    let result = '';
    let at = 0;
    for (const [start, end] of [...findSecrets(text), ...echoes].sort((a, b) => a[0] - b[0])) {
      if (start >= at) result += `${text.slice(at, start)}[redacted]`;
      result += text.slice(Math.max(at, start), end).replace(/[^\n]/g, '');
      at = Math.max(at, end);
    }
    return result + text.slice(at);
  };
}
