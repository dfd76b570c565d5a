import { setMaxListeners } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdtemp, realpath } from 'node:fs/promises';
import { availableParallelism, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { InputError, isInside, mapStrings, openRedactor, realPath } from '../core/index.ts';
import { removeFolder } from './arms/copy.ts';
import { checkCommands, type Stage } from './arms/play.ts';
import { bubblewrap, withoutSandbox } from './arms/sandbox.ts';
import { playAll, type Schedule } from './arms/schedule.ts';
import { openServices } from './arms/services.ts';
import { checkConsent } from './case/consent.ts';
import { designOf, systemOf } from './case/design.ts';
import { within } from './case/field.ts';
import { judgeHash, loadedHash, playsHash } from './case/fingerprint.ts';
import { loadRunCase, type RunCase } from './case/index.ts';
import { runCaseSchema } from './case/schema.ts';
import { withoutLocalPaths } from './local-paths.ts';
import { renderRun } from './report/index.ts';
import type { RunReport } from './report-schema.ts';
import { summarise } from './statistics/index.ts';
import { saveFile } from './store/files.ts';
import { RunStore } from './store/index.ts';
import type { Hide } from './types.ts';

export { loadRunCase };

export interface RunOptions {
  /** The default is a hash of all that decides the plays, so the same case resumes. */
  name?: string;
  /** The run's folder is `<out>/<case>/<name>`. The default is `runs`. */
  out?: string;
  jobs?: number;
  samples?: number;
  maxTokens?: number;
  /** Take every reply of a model from the store. */
  replay?: boolean;
  /** `false` runs the plays with the user's own rights. */
  sandbox?: boolean;
  /** What the case may have beyond the defaults: variables, addresses, paths, and `network`. */
  allow?: string[];
  /** Stops the run. It then reports on what it has finished. */
  signal?: AbortSignal;
  onProgress?: (stage: string) => void;
}

const LONGEST_DELAY = 2 ** 31 - 1;

/** Plays and judges a case, and writes its folder. Bad input rejects with `InputError` before any arm starts. */
export async function runCase(path: string, options: RunOptions = {}): Promise<RunReport> {
  const { replay = false, jobs = Math.max(2, availableParallelism()), onProgress = () => {} } = options;
  checkOptions(options);
  onProgress('Checking the case');
  const written = await loadRunCase(path, { replay });
  const loaded = { ...written, samples: options.samples ?? written.samples };
  checkConsent(loaded, options);
  const hashes = await within(loaded.file, () => ({
    plays: playsHash(loaded),
    judge: judgeHash(loaded),
    loaded: loadedHash(loaded),
  }));
  const name = options.name ?? hashes.plays.slice(0, 10);
  const folder = runFolder(loaded, options.out ?? 'runs', name);
  const enclosure = options.sandbox === false ? withoutSandbox(loaded) : bubblewrap(loaded);
  const system = await systemOf(loaded, hashes.plays);

  const ending = new AbortController();
  const { signal } = ending;
  const abort = (): void => ending.abort();
  setMaxListeners(0, signal);
  const { tokens, minutes } = {
    ...loaded.budget,
    ...(options.maxTokens !== undefined && { tokens: options.maxTokens }),
  };
  const budget = budgetOf(replay ? undefined : tokens);
  const hide = hiderOf(loaded);
  const scratch = await makeScratch();
  const timer = minutes ? setTimeout(abort, Math.min(minutes * 60_000, LONGEST_DELAY)) : undefined;
  options.signal?.addEventListener('abort', abort);
  if (options.signal?.aborted) abort();
  let store: RunStore | undefined;
  try {
    const replies = join(folder, 'replies');
    const { proxy, judge } = await openServices(loaded, {
      enclosure,
      replies,
      replayOnly: replay,
      budget,
      hide,
      signal,
    });
    const stage: Stage = { runCase: loaded, enclosure, scratch, proxy, hide, signal };
    await checkCommands(stage);
    store = new RunStore(folder, hashes, { scripted: 'script' in (loaded.model ?? {}), replay });
    if (replay && (proxy || loaded.judge.kind === 'model')) prepareReplay(store);
    const shortfall = await playAll(stage, { store, judge, jobs, budget, abort, onProgress });
    const causes = {
      tokens: `The budget of ${tokens} tokens was spent.`,
      aborted: options.signal?.aborted ? 'It was interrupted.' : `The budget of ${minutes} minutes was spent.`,
    };
    const design = designOf(loaded, { name, ...(system && { system }) }, store.sandboxed);
    const shorten = withoutLocalPaths(loaded, scratch);
    const shown = <Value>(value: Value): Value => mapStrings(value, shorten);
    const report = summarise(
      shown(design),
      store.plays.map(shown),
      store.judged.map(shown),
      shortfall && causes[shortfall],
    );
    report.tokens.system += store.cutShortTokens;
    store.tidy();
    for (const format of ['json', 'md', 'html'] as const)
      saveFile(join(folder, `report.${format}`), [renderRun(report, format)]);
    return report;
  } finally {
    abort();
    clearTimeout(timer);
    options.signal?.removeEventListener('abort', abort);
    store?.close();
    await removeFolder(scratch);
  }
}

function checkOptions({ name, samples, jobs, maxTokens }: RunOptions): void {
  if (name !== undefined && runCaseSchema.shape.name.safeParse(name).data !== name) {
    throw new InputError('--name must be up to 100 letters, digits, "-", "_" and ".".');
  }
  if (!runCaseSchema.shape.samples.safeParse(samples).success) throw new InputError('--samples must be from 1 to 100.');
  if (jobs !== undefined && !(Number.isInteger(jobs) && jobs >= 1)) throw new InputError('--jobs must be at least 1.');
  if (maxTokens !== undefined && !(maxTokens >= 0)) throw new InputError('--max-tokens must be at least 0.');
}

function runFolder({ name: caseName, system, added }: RunCase, out: string, name: string): string {
  const folder = resolve(out, caseName, name);
  for (const copied of [...(system ? [system] : []), ...added].map(realPath)) {
    if (isInside(realPath(folder), copied)) {
      throw new InputError(
        `${folder} would be inside ${copied}, which a run leaves unchanged. Give --out a folder outside it.`,
      );
    }
    if (isInside(realPath(tmpdir()), copied))
      throw new InputError(`TMPDIR is inside ${copied}. Set it to a folder outside.`);
  }
  return folder;
}

function hiderOf({ passEnv, model }: RunCase): Hide {
  const names = [...passEnv, ...(model && 'keyEnv' in model && model.keyEnv ? [model.keyEnv] : [])];
  const { redact } = openRedactor({ values: names.map((name) => process.env[name] ?? ''), shapes: false });
  return (value) => mapStrings(value, redact);
}

function budgetOf(tokens = Number.POSITIVE_INFINITY): Schedule['budget'] {
  let left = tokens;
  return {
    left: () => left,
    spend: (spent) => {
      left -= spent;
    },
  };
}

function makeScratch(): Promise<string> {
  return mkdtemp(join(tmpdir(), 'halo-run-')).then(
    (folder) => realpath(folder),
    () =>
      Promise.reject(new InputError(`Cannot make a folder in ${tmpdir()}. Set TMPDIR to one that you can write to.`)),
  );
}

function prepareReplay(store: RunStore): void {
  store.borrowReplies();
  if (existsSync(store.replies) || store.plays.length > 0) return;
  throw new InputError(
    `No replies are stored in ${store.folder} for the case as it now is. Run it once without --replay.`,
  );
}
