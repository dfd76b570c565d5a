import { parseProgram } from '../../code/index.ts';
import { Cache, cacheRoot, InputError, Memo, type Source } from '../../core/index.ts';
import { findPassages, loadCatalogue, type Passages } from '../../flow/index.ts';
import { Crew, hostingOf, lowerAll, openParts, type SourceOptions } from '../../read/index.ts';
import { loadSources } from '../../sources/index.ts';

export interface Reader {
  source: Source;
  /** Traces the system with these files in place of its own. Only they are parsed anew. */
  read(changed?: Map<string, string>): Promise<Passages>;
}

export async function openReader(folder: string, options: SourceOptions & { parts?: string }): Promise<Reader> {
  const placeParts = options.parts === undefined ? undefined : await openParts(options.parts);
  const [source] = (await loadSources([folder], options)) as [Source];
  const catalogue = await loadCatalogue();
  const cache = Cache.open(options.cache === false ? undefined : cacheRoot(options.cacheDir));
  const crew = new Crew(options.jobs);
  const memo = new Memo(cache, source.files);
  const lowered = await lowerAll(source.files, { crew, cache, memo, onProgress: options.onProgress }).finally(() =>
    crew.dismiss(),
  );
  cache?.tidy();

  async function read(changed = new Map<string, string>()): Promise<Passages> {
    const files = source.files.map((file) => {
      const text = changed.get(file.path);
      return text === undefined ? file : { ...file, text: text.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n') };
    });
    const ready = files.map(({ path }, at) => (changed.has(path) ? undefined : lowered[at]));
    const { program, gaps } = await parseProgram(files, ready, hostingOf(catalogue));
    try {
      const found = findPassages(program, files, catalogue, placeParts?.(files));
      return { ...found, stopped: found.stopped || gaps.some(({ path }) => changed.has(path)) };
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      throw new InputError(`${folder} is too large or too deeply linked to trace. Narrow it with --include.`);
    }
  }
  return { source, read };
}
