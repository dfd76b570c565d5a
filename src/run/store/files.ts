import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import type { z } from 'zod';
import { replaceFile, validate, writing } from '../../core/index.ts';
import { objectOn } from '../arms/lines.ts';
import { RUN_VERSION } from '../types.ts';

/** Whole or not at all, however the process ends. */
export function saveFile(file: string, parts: string[]): void {
  writing(file, () => replaceFile(file, parts, { flush: true }));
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
