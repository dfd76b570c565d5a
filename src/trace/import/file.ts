import { InputError } from '../../core/index.ts';
import { EventError } from '../errors.ts';
import { type Choice, type Converter, mappingFor } from './converter.ts';
import { Copier, isNative } from './native.ts';
import { byEnd, isOtlp, type Span, spansOf } from './otlp.ts';
import { type Line, readRecords } from './records.ts';
import type { Store } from './writer.ts';

/** Lines to a commit, so that a server on the same ledger is not kept waiting. */
const BATCH = 500;
/** Spans that are put in order together. */
const WINDOW = 20_000;
const MOST_PROBLEMS = 100;
const NO_EVENT = 'is no event. It needs a known `kind` and a `summary`.';

export interface FileImport {
  file: string;
  formats: string[];
  added: number;
  /** Records of no known format. */
  skipped: number;
  problems: string[];
}

export async function importFile(
  store: Store,
  converter: Converter,
  file: string,
  choice: Choice,
): Promise<FileImport> {
  const before = converter.added;
  const copier = new Copier(store, choice.agent);
  const formats = new Set<string>();
  const seen = new Map<string, number>();
  const problems: string[] = [];
  const lines: Line[] = [];
  const spans: { number: number; record: Span }[] = [];
  const unknown: number[] = [];
  let [copied, faults] = [0, 0];

  const report = (number: number, problem: string): void => {
    if (++faults <= MOST_PROBLEMS) problems.push(`${file}:${number}: ${problem}`);
  };
  const take = ({ number, record }: Line): void => {
    if (typeof record !== 'object' || record === null) {
      report(number, 'is not a JSON object. Mend or remove the line.');
      return;
    }
    const native = choice.format ? choice.format === 'halo' : isNative(record);
    const mapping = native ? undefined : mappingFor(record, choice);
    try {
      if (native) {
        formats.add('halo');
        // Only now is it clear that these were meant as events.
        for (const earlier of unknown.splice(0)) report(earlier, NO_EVENT);
        if (copier.copy(record, (problem) => report(number, problem))) copied++;
      } else if (mapping) {
        formats.add(mapping.name);
        converter.convert(record, mapping, choice, seen);
      } else if (formats.has('halo')) report(number, NO_EVENT);
      else unknown.push(number);
    } catch (error) {
      if (error instanceof RangeError) report(number, 'is nested too deeply to read.');
      else if (error instanceof EventError) report(number, error.message);
      else throw error;
    }
  };
  const commit = (all: Line[]): void => {
    for (let at = 0; at < all.length; at += BATCH) store.transaction(() => all.slice(at, at + BATCH).forEach(take));
  };
  const commitSpans = (): void => commit(spans.splice(0).sort((a, b) => byEnd(a.record, b.record)));

  for await (const { number, record } of readRecords(file)) {
    if (isOtlp(record)) {
      formats.add('otlp');
      const request = spansOf(record);
      if (request.rejected > 0) report(number, `${request.rejected} of its spans lack a traceId or a spanId.`);
      converter.learnSessions(request.spans, choice);
      for (const span of request.spans) spans.push({ number, record: span });
    } else lines.push({ number, record });
    if (lines.length >= BATCH) commit(lines.splice(0));
    if (spans.length >= WINDOW) commitSpans();
  }
  commit(lines);
  commitSpans();
  converter.settle();

  const skipped = unknown.length;
  if (formats.size === 0) {
    if (skipped > 0 && choice.format) {
      throw new InputError(`${file}: is not in the format ${choice.format}. Leave out --format to have it recognised.`);
    }
    if (skipped > 0) throw new InputError(`${file}: is in no format that halo knows. Describe it with --mapping.`);
    if (faults > 0)
      throw new InputError(`${problems[0]} No other line is one, so check that this is JSON or JSON Lines.`);
  }
  if (faults > MOST_PROBLEMS) problems.push(`${file}: ${faults - MOST_PROBLEMS} more lines are at fault.`);
  return { file, formats: [...formats], added: copied + converter.added - before, skipped, problems };
}
