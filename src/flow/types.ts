import type { CellId, Gap, Span } from '../core/index.ts';
import type { Medium } from './catalogue/schema.ts';
import type { Fitting } from './declared/types.ts';
import type { RuntimeFacts } from './runtime/types.ts';
import type { SafeguardFinding } from './safeguards/types.ts';
import type { Site, Step } from './site.ts';
import type { Judgement } from './weigh/scorer.ts';

/** What a finding rests on: a catalogue entry, or the shape of the code alone. */
export type Basis = 'catalogue' | 'shape';

export type { Site, Step };

/**
 * - on a route: a `condition` of its landing, a `check` of the value, a test that can `reject` it, a `select` of part
 *   of it, a handler to `recover` from an error, the `loop` that repeats it, what its last function `return`s, and a
 *   tool through which it is `delegate`d
 * - on a store: code to `remove` content, to `overwrite` it or let it `expire`, or a write that is known to `append`
 */
export const FACTS = [
  'condition',
  'check',
  'reject',
  'select',
  'recover',
  'loop',
  'return',
  'delegate',
  'remove',
  'overwrite',
  'expire',
  'append',
] as const;

/** Something that the code does to a route or a store. Its note is a clause in the code's names. */
export interface Fact extends Step {
  is: (typeof FACTS)[number];
  /** What its lines must show, where the syntax tree does not keep enough to be sure. */
  shows?: RegExp;
}

interface Part extends Partial<Judgement> {
  /** A slug from the code's own names, unique within the flow, and unchanged when lines move. */
  id: string;
  /** As the code has it: `notes.json`, `Agent.history`, `chat.completions.create`. */
  name: string;
  basis: Basis;
  /** The name of the catalogue's library. */
  library?: string;
  /** Set where no entry point is seen to reach it. */
  reached?: false;
  /** `halo`, `user`, and the ids of model reviews. */
  namedBy?: string[];
}

export interface Store extends Part {
  medium: Medium | 'variable';
  lifetime: 'session' | 'durable';
  writers: Site[];
  readers: Site[];
  /** Whose content is written to it. */
  holds: ('sensed' | 'decided' | 'outcome')[];
  /** `memory` is likely to keep content for a later interaction. `unused` is read, but is taken for something else. `write-only` is never read. */
  use: 'memory' | 'unused' | 'write-only';
  /** The columns, keys or variables that are written to it. */
  content?: string[];
  facts?: Fact[];
  /** The ids of the model calls that what is read from it was traced to. */
  seenBy?: string[];
}

export interface ModelCall extends Part {
  /** The first of its roles. */
  role: 'deciding' | 'sensing' | 'summarising';
  roles: ModelCall['role'][];
  /** Where the prompt is handed over: the call itself, or the call of its wrapper. */
  site: Site;
  /** The variable that takes its output. */
  output?: string;
  /** The type that its output is asked to have. */
  format?: string;
  /** The names of the tools that it can use. */
  tools?: string[];
}

export interface Input extends Part {
  /** `user`, `request`, `camera`, `dataset`, `caller`, `web`, … */
  from: string;
  site: Site;
}

/** Something that a model's output sets off. */
export interface Action extends Part {
  does: 'fetch' | 'execute' | 'ask' | 'send' | 'tool';
  site: Site;
}

export interface EntryPoint {
  id: string;
  name: string;
  trigger: 'program' | 'library' | 'request' | 'message' | 'command' | 'schedule' | 'event';
  site: Site;
}

export type Mechanism = 'prompt' | 'rules' | 'skill' | 'code' | 'weights';

export interface Route {
  id: string;
  cell: CellId;
  /** The ids of the input, store, model call or action at each end. */
  from: string;
  to: string;
  /** The ids of the model calls that the value passes through on the way. */
  through: string[];
  /** In order from start to landing: at most eight, each under twelve lines. */
  steps: Step[];
  basis: Basis;
  /** The moves that are neither resolved nor catalogued. */
  assumptions?: Step[];
  /** The id of the entry point from which the route is reached. */
  entry?: string;
  /** The conditions under which it lands, innermost first. */
  guards: Site[];
  facts?: Fact[];
  /** A setting that is off by default, and that the route needs. */
  flag?: { name: string; site: Site };
  /** For `revision` and `later_use`: what is changed. */
  changes?: Mechanism;
  /** The model reviews that proposed the parts on which it rests. */
  by?: string[];
}

/** A route that stops short. It supports no status. */
export interface Lead {
  cell: CellId;
  steps: Step[];
  /** Where it ends and why, as one sentence. */
  ends: string;
  /** The model reviews that proposed the parts on which it rests. */
  by?: string[];
}

/**
 * Why halo may not say that something is absent.
 * - `no-model`: no call of a model that decides was found
 * - `not-followed`: a value goes into, or comes out of, something that the tracer cannot see into
 * - `judgement`: the value gets there, and only names speak against counting it
 * - `budget`: a search ran out of steps
 * - `not-traced`: code or configuration that could hold the route was not traced
 * - `loose-claim`: the prose may not mean to claim it
 */
export const GROUNDS = ['no-model', 'not-followed', 'judgement', 'budget', 'not-traced', 'loose-claim'] as const;

/** A place where the trace stops, and what could lie beyond it. */
export interface Doubt {
  ground: (typeof GROUNDS)[number];
  cells: readonly CellId[];
  /** The id of a store that could be read there. */
  store?: string;
  /** One sentence, in the code's names. */
  why: string;
  site?: Span & { symbol?: string };
}

export interface Flow {
  entries: EntryPoint[];
  inputs: Input[];
  models: ModelCall[];
  stores: Store[];
  nearMemories?: (Pick<Store, 'name' | 'medium'> & { cells: CellId[] })[];
  actions: Action[];
  /** Best first within each cell. */
  routes: Route[];
  leads: Lead[];
  /** Nearest first. A cell has them whether or not it has a route, which the user may yet rule out. */
  doubts: Doubt[];
  /** Where a scheduled or self-started job reaches a deciding model with no request. */
  unrequested: Site[];
  /** Where a revision waits for a person's approval. */
  approvals: Site[];
  gaps: Gap[];
  runtime?: RuntimeFacts;
  /** The gates, caps, backups and allow-lists that lie on a revision's route. */
  safeguards?: SafeguardFinding[];
  /** Only where parts were declared. */
  declared?: Fitting;
}

/** The ids of routes and stores that the user has ruled out. They are still listed, but crowd out no other route. */
export interface SetAside {
  routes: Set<string>;
  stores: Set<string>;
}
