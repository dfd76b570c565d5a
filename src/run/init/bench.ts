import type { CellId, Progress } from '../../core/index.ts';
import type { Passage, Passages } from '../../flow/index.ts';
import { applyDrafts, type Draft, stillParses } from './patches.ts';
import type { Reader } from './reader.ts';
import { isTyped, openScript, type Script } from './script.ts';
import { type Spot, spotOf } from './spots.ts';

/** What a reading of the system shows of one cell. */
export interface Reading {
  passages: Passage[];
  /** The other cells that were wired, and are not now. */
  lost: CellId[];
}

export const NO_PLACE = 'no expression holds its value alone and can safely be empty';
const AT_MODEL = 'cut it at the model, with `prompt: {history: true}`';

export const has = ({ passages }: Reading, ends: string): boolean => passages.some((one) => one.ends === ends);

/** Finds places to cut, and reads the system with cuts in it. */
export class Bench {
  reads = 0;
  private readonly scripts = new Map<string, Script | string>();

  constructor(
    private readonly folder: string,
    private readonly reader: Reader,
    readonly base: Passages,
    private readonly onProgress: Progress | undefined,
  ) {}

  /** The reading, or why the cuts cannot be trusted. */
  async read(cell: CellId, drafts: Draft[], watched: ReadonlySet<string>): Promise<Reading | string> {
    if (drafts.length === 0) return { passages: this.base.of(cell, watched), lost: [] };
    const found = await this.trace(drafts);
    if (typeof found === 'string') return found;
    return { passages: found.of(cell, watched), lost: this.lost(cell, found) };
  }

  lost(cell: CellId, { wired }: Passages): CellId[] {
    return this.base.wired.filter((other) => other !== cell && !wired.includes(other));
  }

  async trace(drafts: Draft[]): Promise<Passages | string> {
    const files = applyDrafts(drafts);
    if (!files) return 'its patch does not combine with the others';
    if (!(await stillParses(drafts, files))) return 'the patched file did not parse';
    this.reads += 1;
    this.onProgress?.(`Checking ${drafts.at(-1)?.name} (reading ${this.reads})`);
    const found = await this.reader.read(files);
    return found.stopped ? 'the patched code could not be traced to its end' : found;
  }

  /** The places at which a passage can be cut, best first, or why there is none. */
  async spots(passage: Passage): Promise<Spot[] | string> {
    if (passage.isConversation()) return `the present turn travels in the same list; ${AT_MODEL}`;
    const spots = new Map<string, Spot>();
    for (const operand of passage.operands()) {
      const script = await this.script(operand.user.path);
      // An earlier place in another file would not be the receiving end.
      if (typeof script === 'string') return spots.size > 0 ? [...spots.values()] : script;
      const spot = spotOf(script, operand);
      if (spot && !spots.has(spot.key)) spots.set(spot.key, spot);
    }
    if (spots.size > 0) return [...spots.values()];
    const landing = await this.script(passage.landing.path);
    if (typeof landing === 'string') return landing;
    if (isTyped(landing.dialect)) return `${landing.dialect} is patched only for a memory that --store names`;
    return passage.isMessages ? `${NO_PLACE}; if it is the history of a chat, ${AT_MODEL}` : NO_PLACE;
  }

  async script(path: string): Promise<Script | string> {
    const file = this.reader.source.files.find((one) => one.path === path);
    const script = this.scripts.get(path) ?? (file ? await openScript(this.folder, file) : `${path} was not read`);
    this.scripts.set(path, script);
    return script;
  }
}
