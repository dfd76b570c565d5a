import { InputError } from '../../core/index.ts';
import { EventError } from '../errors.ts';
import { checkName } from '../event.ts';
import type { Ledger, TraceEvent } from '../types.ts';
import { type Choice, Converter, mappingFor } from './converter.ts';
import { type FileImport, importFile } from './file.ts';
import { oldestFirst } from './file-order.ts';
import { loadMappings } from './mappings.ts';
import { memoryStore } from './memory.ts';
import { byEnd, isOtlp, spansOf } from './otlp.ts';

export interface ImportOptions {
  /** Replaces the agent that the records name. */
  agent?: string;
  /** `halo`, `otlp` or the name of a mapping. Without it, each record is recognised. */
  format?: string;
  /** Mapping files, which come before the bundled ones. */
  mappings?: string[];
}

async function choose({ agent, format, mappings: files }: ImportOptions): Promise<Choice> {
  if (agent?.trim() === '') throw new InputError('--agent needs a name.');
  checkName('--agent', agent ?? '');
  const mappings = await loadMappings(files);
  const names = ['halo', 'otlp', ...mappings.filter(({ recognise }) => recognise).map(({ name }) => name)];
  if (format !== undefined && !names.includes(format)) {
    throw new InputError(`There is no format "${format}". Choose one of ${names.join(', ')}.`);
  }
  return { agent, format, mappings };
}

/** Imports the files, oldest first. A file that cannot be read throws, and what came before it stays. */
export async function importFiles(
  ledger: Ledger,
  files: string[],
  options: ImportOptions & { onFile?: (result: FileImport) => void } = {},
): Promise<{ added: number; problems: string[]; files: FileImport[] }> {
  const choice = await choose(options);
  const converter = new Converter(ledger);
  const results: FileImport[] = [];
  for (const file of await oldestFirst(files, choice)) {
    const result = await importFile(ledger, converter, file, choice);
    options.onFile?.(result);
    results.push(result);
  }
  const added = results.reduce((sum, result) => sum + result.added, 0);
  return { added, problems: results.flatMap(({ problems }) => problems), files: results };
}

/** The spans of one trace come in many requests. */
const converters = new WeakMap<Ledger, Converter>();

/** Imports one OTLP export request. Spans that follow neither convention are passed over. */
export async function importOtlp(
  ledger: Ledger,
  body: unknown,
  options: Omit<ImportOptions, 'format'> = {},
): Promise<{ added: number; rejectedSpans: number; errorMessage?: string }> {
  // OTLP leaves an empty list out, so `{}` is a valid request.
  const isEmpty = body instanceof Object && !Array.isArray(body) && Object.keys(body).length === 0;
  if (!isEmpty && !isOtlp(body)) throw new InputError('The body is not OTLP. Send JSON with a `resourceSpans` list.');
  const choice = await choose(options);
  const converter = converters.get(ledger) ?? new Converter(ledger);
  const before = converter.added;
  const { spans, rejected } = spansOf(body);
  const faults: string[] = Array(rejected).fill('A span lacks its traceId or its spanId.');
  const seen = new Map<string, number>();
  converter.learnSessions(spans, choice);
  // If the commit fails, the converter knows ids that were never stored.
  converters.delete(ledger);
  ledger.transaction(() => {
    for (const span of spans.sort(byEnd)) {
      const mapping = mappingFor(span, choice);
      try {
        if (mapping) converter.convert(span, mapping, choice, seen);
      } catch (error) {
        if (!(error instanceof EventError)) throw error;
        faults.push(error.message);
      }
    }
    converter.settle();
  });
  converters.set(ledger, converter);
  return {
    added: converter.added - before,
    rejectedSpans: faults.length,
    ...(faults[0] && { errorMessage: faults[0] }),
  };
}

/** The events of any importable file, with no ledger. */
export async function readTraceFile(
  file: string,
  options: ImportOptions = {},
): Promise<{ events: TraceEvent[]; problems: string[] }> {
  const store = memoryStore();
  const { problems } = await importFile(store, new Converter(store), file, await choose(options));
  return { events: [...store.events({})], problems };
}
