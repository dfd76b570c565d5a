import { randomUUID } from 'node:crypto';
import { appendFileSync, existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import type { z } from 'zod';
import { InputError } from '../../core/errors.ts';
import { validate } from '../../documents/index.ts';
import { objectOn } from '../arms/lines.ts';
import { RUN_VERSION } from '../types.ts';

export function writing<T>(path: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw code ? new InputError(`Cannot write ${path} (${code}). Give --out a folder that you can write to.`) : error;
  }
}

/** Whole or not at all, however the process ends. */
export function replaceFile(file: string, parts: string[]): void {
  const partial = `${file}.${randomUUID()}.partial`;
  writing(file, () => {
    try {
      writeFileSync(partial, '');
      for (const part of parts) appendFileSync(partial, part);
      appendFileSync(partial, '', { flush: true });
      renameSync(partial, file);
    } finally {
      rmSync(partial, { force: true });
    }
  });
}

export function appendLine(file: string, record: object): void {
  writing(file, () => appendFileSync(file, `${JSON.stringify(record)}\n`));
}

/** A torn or damaged line only means that its work is done again. */
export function readLines<Value>(file: string, schema: z.ZodType<Value>): Value[] {
  const bytes = existsSync(file) ? writing(file, () => readFileSync(file)) : Buffer.alloc(0);
  const records: Value[] = [];
  for (let start = 0, end = 0; start < bytes.length; start = end + 1) {
    end = bytes.indexOf('\n', start);
    if (end < 0) end = bytes.length;
    const written = objectOn(bytes.toString('utf8', start, end));
    if (Number(written?.schemaVersion) > RUN_VERSION)
      validate(file, written, { kind: 'run', version: RUN_VERSION, schema });
    const { data } = schema.safeParse(written);
    if (data) records.push(data);
  }
  return records;
}
