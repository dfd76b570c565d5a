import { memo } from './collections.ts';

/** The lower-case words of an identifier, a path or a text: `saveChatHistory` gives save, chat, history. */
export const words = (text: string): string[] =>
  (text.match(/\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}]+/gu) ?? []).map((word) => word.toLowerCase());

/** The words with spaces between, so that patterns can use `\b`. */
export const spaced = (text: string): string => words(text).join(' ');

/** A test of names that remembers its answers, for the few patterns that every name of a program is put to. */
export const nameTest = (pattern: RegExp): ((name: string) => boolean) =>
  memo((name: string) => pattern.test(spaced(name)));
