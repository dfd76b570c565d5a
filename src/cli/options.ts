import { type Command, InvalidArgumentError } from 'commander';
import { DEFAULT_LIMITS, formatSize } from '../sources/limits.ts';

export interface SourceFlags {
  include?: string[];
  catalogue?: string[];
  maxFileSize?: number;
  maxFiles?: number;
}

/** The options that say what is read, and how. */
export function addSourceOptions(command: Command): Command {
  const { maxFileSize, maxFiles } = DEFAULT_LIMITS;
  return command
    .option('--include <path>', "read only this folder or file, and the root's prose (repeatable)", collect)
    .option('--catalogue <file>', 'add library descriptions from this file (repeatable)', collect)
    .option('--max-file-size <size>', `skip larger files (default: ${formatSize(maxFileSize)})`, parseSize)
    .option('--max-files <count>', `refuse a target with more files (default: ${maxFiles})`, parseCount);
}

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

function parseCount(value: string): number {
  if (!/^[1-9]\d*$/.test(value)) throw new InvalidArgumentError('Give a whole number of at least 1.');
  return Number(value);
}

function parseSize(value: string): number {
  const [, amount, unit = ''] = /^(\d+(?:\.\d+)?) ?([kmg]?)b?$/.exec(value.toLowerCase()) ?? [];
  const bytes = Math.floor(Number(amount) * 1024 ** ['', 'k', 'm', 'g'].indexOf(unit));
  if (!(bytes >= 1)) throw new InvalidArgumentError('Give a size such as 500KB or 4MB.');
  return bytes;
}
