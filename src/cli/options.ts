import { InvalidArgumentError } from 'commander';

export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function parseCount(value: string): number {
  if (!/^[1-9]\d*$/.test(value)) throw new InvalidArgumentError('Give a whole number of at least 1.');
  return Number(value);
}

export function parseSize(value: string): number {
  const [, amount, unit = ''] = /^(\d+(?:\.\d+)?) ?([kmg]?)b?$/.exec(value.toLowerCase()) ?? [];
  const bytes = Math.floor(Number(amount) * 1024 ** ['', 'k', 'm', 'g'].indexOf(unit));
  if (!(bytes >= 1)) throw new InvalidArgumentError('Give a size such as 500KB or 4MB.');
  return bytes;
}
