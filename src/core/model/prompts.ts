import { readFileSync } from 'node:fs';

/** The text of `prompts/<name>.md`, with LF line ends however the file was checked out. */
export function readPrompt(name: string): string {
  const text = readFileSync(new URL(`../../../prompts/${name}.md`, import.meta.url), 'utf8');
  return text.replaceAll('\r\n', '\n').trim();
}
