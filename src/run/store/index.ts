import { cpSync, existsSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { InputError, writing } from '../../core/index.ts';
import type { Played } from '../arms/play.ts';
import { type ArmRecord, type JudgeRecord, ORIGINAL, RUN_VERSION } from '../types.ts';
import { appendLine, readLines, saveFile } from './files.ts';
import { lock } from './lock.ts';
import { armRecord, judgeRecord, keyOf, type Manifest, manifestSchema, type Place, promptRecord } from './records.ts';

type Hashes = Pick<Manifest, 'plays' | 'judge' | 'loaded'>;

/** A run keeps these names for its own files. */
const WRITTEN = /^(run\.json|(arms|judge|prompts)(-[0-9a-f]{8})?\.jsonl|report\.(json|md|html))$/;

const byPlace = <Value extends Place>(records: Value[]): Map<string, Value> =>
  new Map(records.map((record) => [keyOf(record), record]));

const manifestIn = (folder: string): Manifest | undefined => readLines(join(folder, 'run.json'), manifestSchema)[0];

/** A run's folder, which it holds alone until `close`. */
export class RunStore {
  readonly folder: string;
  readonly replies: string;
  readonly close: () => void;
  readonly #loaded: Hashes['loaded'];
  #manifest: Manifest;
  #plays = new Map<string, ArmRecord>();
  #judged = new Map<string, JudgeRecord>();

  constructor(folder: string, hashes: Hashes, { scripted, replay }: { scripted: boolean; replay: boolean }) {
    this.folder = folder;
    this.#loaded = hashes.loaded;
    this.replies = join(folder, 'replies');
    this.#manifest = { schemaVersion: RUN_VERSION, ...hashes, sandboxed: true, cutShortTokens: 0 };
    writing(folder, () => mkdirSync(folder, { recursive: true }));
    this.close = lock(folder);
    try {
      this.#resume(scripted, replay);
    } catch (error) {
      this.close();
      throw error;
    }
  }

  get plays(): ArmRecord[] {
    return [...this.#plays.values()];
  }

  get judged(): JudgeRecord[] {
    return [...this.#judged.values()];
  }

  get sandboxed(): boolean {
    return this.#manifest.sandboxed;
  }

  get cutShortTokens(): number {
    return this.#manifest.cutShortTokens;
  }

  finishedPlay(place: Place): ArmRecord | undefined {
    const record = this.#plays.get(keyOf(place));
    return record?.failure === undefined ? record : undefined;
  }

  isJudged(place: Place): boolean {
    return (this.#judged.get(keyOf(place))?.result ?? 'error') !== 'error';
  }

  addPlay({ record, requests }: Played, sandboxed: boolean): void {
    if (this.sandboxed && !sandboxed) this.#sign({ ...this.#manifest, sandboxed });
    const { schemaVersion, arm, input, sample } = record;
    appendLine(this.#file('prompts'), { schemaVersion, arm, input, sample, requests });
    // What a failed try spent was spent all the same.
    const whole = { ...record, tokens: record.tokens + (this.#plays.get(keyOf(record))?.tokens ?? 0) };
    appendLine(this.#file('arms'), whole);
    this.#plays.set(keyOf(record), whole);
  }

  addCutShort(tokens: number): void {
    if (tokens > 0) this.#sign({ ...this.#manifest, cutShortTokens: this.cutShortTokens + tokens });
  }

  addJudgement(record: JudgeRecord): void {
    const whole = { ...record, tokens: record.tokens + (this.#judged.get(keyOf(record))?.tokens ?? 0) };
    appendLine(this.#file('judge'), whole);
    this.#judged.set(keyOf(record), whole);
  }

  /** Leaves one whole line for each play, in an order that does not depend on which ended first. */
  tidy(): void {
    const prompts = readLines(this.#file('prompts'), promptRecord).filter((record) => this.#plays.has(keyOf(record)));
    for (const [name, records] of Object.entries({
      arms: this.#plays,
      judge: this.#judged,
      prompts: byPlace(prompts),
    })) {
      const lines = [...records.keys()].sort().map((key) => `${JSON.stringify(records.get(key))}\n`);
      saveFile(this.#file(name), lines);
    }
  }

  /** A replay under a new name takes the replies of the other runs of the same plays. */
  borrowReplies(): void {
    const parent = dirname(this.folder);
    const others = readdirSync(parent)
      .map((name) => join(parent, name))
      .filter((other) => other !== this.folder && existsSync(join(other, 'replies')))
      .map((other) => ({ replies: join(other, 'replies'), ...manifestIn(other) }))
      .filter(({ plays }) => plays === this.#manifest.plays);
    // Replies that two versions of a script gave must not mix.
    const current = others.filter(({ loaded }) => loaded === this.#loaded);
    for (const { replies } of current.length > 0 ? current : others) {
      writing(this.replies, () => cpSync(replies, this.replies, { recursive: true, force: false }));
    }
  }

  /** Keeps the records under another name. An upstream's replies still answer the same requests, and a script's do not. */
  #setAside(loaded: string, scripted: boolean): void {
    writing(this.folder, () => {
      const stored = scripted && existsSync(this.replies) ? readdirSync(this.replies) : [];
      for (const name of stored) if (/^[0-9a-f]{64}\.json$/.test(name)) rmSync(join(this.replies, name));
      for (const name of ['judge', 'prompts', 'arms']) {
        if (existsSync(this.#file(name))) renameSync(this.#file(name), this.#file(`${name}-${loaded.slice(0, 8)}`));
      }
    });
  }

  #resume(scripted: boolean, replay: boolean): void {
    const earlier = manifestIn(this.folder);
    const foreign = earlier ? undefined : readdirSync(this.folder).find((name) => WRITTEN.test(name));
    if (foreign) {
      throw new InputError(
        `${this.folder} holds ${foreign}, and no run.json that halo can read, so it is not written over. Give another --name or --out.`,
      );
    }
    if (earlier && earlier.plays !== this.#manifest.plays) {
      throw new InputError(
        `Cannot resume ${this.folder}: the case, its inputs or the system has changed since. Give another --name, or delete that folder.`,
      );
    }
    // A script's replies cost nothing, so they are asked for again where it is not known what gave them.
    const isStale = earlier && earlier.loaded !== this.#loaded && (scripted || earlier.loaded !== undefined);
    if (replay) this.#manifest.loaded = earlier?.loaded;
    else if (isStale) this.#setAside(earlier.loaded ?? earlier.plays, scripted);
    this.#plays = byPlace(readLines(this.#file('arms'), armRecord));
    const judged = readLines(this.#file('judge'), judgeRecord);
    if (earlier && earlier.judge !== this.#manifest.judge) {
      const kept = this.#file(`judge-${earlier.judge.slice(0, 8)}`);
      if (judged.splice(0).length > 0) writing(kept, () => renameSync(this.#file('judge'), kept));
    }
    // A judgement is of two outputs, and goes when either has to be played again.
    const stands = (pair: Place): boolean =>
      Boolean(this.finishedPlay(pair) && this.finishedPlay({ ...pair, arm: ORIGINAL }));
    this.#judged = byPlace(judged.filter(stands));
    const anyFinished = this.plays.some(({ failure }) => failure === undefined);
    const sandboxed = !anyFinished || earlier?.sandboxed !== false;
    this.#sign({ ...this.#manifest, sandboxed, cutShortTokens: earlier?.cutShortTokens ?? 0 });
    this.tidy();
  }

  #sign(manifest: Manifest): void {
    saveFile(join(this.folder, 'run.json'), [`${JSON.stringify(manifest)}\n`]);
    this.#manifest = manifest;
  }

  #file(name: string): string {
    return join(this.folder, `${name}.jsonl`);
  }
}
