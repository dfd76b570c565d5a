import { stat } from 'node:fs/promises';
import { InputError } from '../../core/index.ts';
import { type Choice, mappingFor } from './converter.ts';
import { isNative } from './native.ts';
import { isOtlp, spansOf } from './otlp.ts';
import { label, whole } from './paths.ts';
import { readRecords } from './records.ts';
import { timeOf } from './steps.ts';

/** The time of the first record that has one. A pipe can be read only once, and so has none. */
async function startOf(file: string, choice: Choice): Promise<string | undefined> {
  if (!(await stat(file).catch(() => undefined))?.isFile()) return undefined;
  try {
    for await (const { record } of readRecords(file)) {
      const times = (isOtlp(record) ? spansOf(record).spans : [record]).flatMap(
        (one) => timeOf(label(whole(one), isNative(one) ? 'ts' : mappingFor(one, choice)?.fields.time)) ?? [],
      );
      if (times.length > 0) return times.sort()[0];
    }
  } catch (error) {
    // The import reports it when the file's turn comes.
    if (!(error instanceof InputError || error instanceof RangeError)) throw error;
  }
  return undefined;
}

/** A file with no times keeps its place. */
export async function oldestFirst(files: string[], choice: Choice): Promise<string[]> {
  if (files.length < 2) return files;
  const all: { file: string; start: number }[] = [];
  for (const file of files) all.push({ file, start: Date.parse((await startOf(file, choice)) ?? '') });
  const timed = all.filter(({ start }) => start).sort((a, b) => a.start - b.start);
  return all.map(({ file, start }) => (start ? (timed.shift()?.file ?? file) : file));
}
