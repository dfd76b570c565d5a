import { join, relative, resolve } from 'node:path';
import { CELLS, type CellId, InputError, realPath } from '../../core/index.ts';
import type { SourceOptions } from '../../read/index.ts';
import { adapterFor } from './adapter.ts';
import { Bench } from './bench.ts';
import { caseText, INPUTS } from './case-text.ts';
import { checkOut, systemFolder, writeCase } from './folder.ts';
import { type CellCuts, proposeCells } from './propose.ts';
import { openReader } from './reader.ts';
import { cutStore } from './store.ts';
import { summaryOf } from './wording.ts';

export interface InitOptions extends Pick<SourceOptions, 'include' | 'cache' | 'cacheDir' | 'onProgress'> {
  /** The case's folder. The default is `cases/<name>`. */
  out?: string;
  /** The default is every wired cell. */
  cells?: CellId[];
  /** Cut this one memory, so that what is read from it reaches no model. With `cells`, cut those cells of it. */
  store?: string;
  /** A file in which the user names or strikes model calls, inputs and stores. */
  parts?: string;
  /** How often the patched code may be read in the search for one cell's cuts. The default suits the system's size. */
  maxReads?: number;
}

export interface InitResult {
  folder: string;
  cells: CellCuts[];
  /** How often the patched code was read. */
  reads: number;
  /** What was written and what was left out, in lines for a person. */
  summary: string[];
}

/** Writes a case with cuts for one memory, or for the best wired routes. The system is read, and never run. */
export async function initCase(repo: string, options: InitOptions = {}): Promise<InitResult> {
  const { system, name } = systemFolder(repo);
  const folder = options.out ?? join('cases', name);
  checkOut(folder, system);
  const reader = await openReader(system, options);
  options.onProgress?.('Tracing routes');
  const base = await reader.read();
  const bench = new Bench(system, reader, base, options.onProgress);
  const cells =
    options.store === undefined
      ? await cutCells(bench, repo, options)
      : await cutStore(bench, options.store, options.cells);

  const adapter = adapterFor(base.entries, reader.source.files);
  writeCase(folder, system, {
    ...Object.fromEntries(
      cells.flatMap(({ cuts }) => cuts).flatMap(({ name, patch }) => (patch ? [[`cuts/${name}.patch`, patch]] : [])),
    ),
    [adapter.file]: adapter.text,
    'inputs.yaml': INPUTS,
    'run.yaml': caseText({ name, system: relative(realPath(resolve(folder)), system), adapter, cells }),
  });
  const unwired = CELLS.filter((cell) => options.cells?.includes(cell) && !cells.some((one) => one.cell === cell));
  return { folder, cells, reads: bench.reads, summary: summaryOf(folder, adapter.file, cells, unwired) };
}

function cutCells(bench: Bench, repo: string, options: InitOptions): Promise<CellCuts[]> {
  const { base } = bench;
  if (base.stopped) throw new InputError(`${repo} could not be traced to its end. Narrow it with --include.`);
  const asked = CELLS.filter((cell) => options.cells?.includes(cell) ?? base.wired.includes(cell));
  const wired = asked.filter((cell) => base.wired.includes(cell));
  if (wired.length === 0) {
    const others = base.wired.length > 0 ? `Its wired cells are ${base.wired.join(', ')}.` : 'See `halo read`.';
    throw new InputError(
      `${repo} has no wired route${options.cells ? ` in ${asked.join(', ')}` : ''} to cut. ${others}`,
    );
  }
  return proposeCells(bench, wired, options.maxReads);
}
