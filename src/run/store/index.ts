import { cpSync, existsSync, mkdirSync, readdirSync, renameSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { InputError } from '../../core/errors.ts';
import { writing } from '../../core/out-folder.ts';
import type { Played } from '../arms/play.ts';
import { type ArmRecord, type JudgeRecord, ORIGINAL, RUN_VERSION } from '../types.ts';
import { appendLine, readLines, saveFile } from './files.ts';
import { lock } from './lock.ts';
import { armRecord, judgeRecord, keyOf, type Manifest, manifestSchema, type Place, promptRecord } from './records.ts';

type Hashes = Pick<Manifest, 'plays' | 'judge'>;

const byPlace = <Value extends Place>(records: Value[]): Map<string, Value> =>
  new Map(records.map((record) => [keyOf(record), record]));

const manifestIn = (folder: string): Manifest | undefined => readLines(join(folder, 'run.json'), manifestSchema)[0];

/** A run's folder, which it holds alone until `close`. */
export class RunStore {
  readonly folder: string;
  readonly replies: string;
  readonly close: () => void;
  #manifest: Manifest;
  #plays = new Map<string, ArmRecord>();
  #judged = new Map<string, JudgeRecord>();

  constructor(folder: string, hashes: Hashes) {
    this.folder = folder;
    this.replies = join(folder, 'replies');
    this.#manifest = { schemaVersion: RUN_VERSION, ...hashes, sandboxed: true, cutShortTokens: 0 };
    writing(folder, () => mkdirSync(folder, { recursive: true }));
    this.close = lock(folder);
    try {
      this.#resume();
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
    for (const other of readdirSync(parent).map((name) => join(parent, name))) {
      const replies = join(other, 'replies');
      if (other === this.folder || !existsSync(replies) || manifestIn(other)?.plays !== this.#manifest.plays) continue;
      writing(this.replies, () => cpSync(replies, this.replies, { recursive: true, force: false }));
    }
  }

  #resume(): void {
    const earlier = manifestIn(this.folder);
    if (earlier ? earlier.plays !== this.#manifest.plays : existsSync(this.#file('arms'))) {
      const cause = earlier
        ? 'the case, its inputs or the system has changed since'
        : 'its run.json is lost or damaged';
      throw new InputError(`Cannot resume ${this.folder}: ${cause}. Give another --name, or delete that folder.`);
    }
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
