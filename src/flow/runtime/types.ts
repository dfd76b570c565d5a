import type { Site } from '../site.ts';

/** In the order in which a reader cares about them. */
export const OPERATIONS = ['model', 'execute', 'delete', 'move', 'write', 'database', 'network', 'read'] as const;
export type OperationKind = (typeof OPERATIONS)[number];

/** Those that leave something changed on the machine. */
export const CHANGING: readonly OperationKind[] = ['execute', 'delete', 'move', 'write'];

export const CONTROLS = [
  'confirmation',
  'dry-run',
  'path-check',
  'authorisation',
  'validation',
  'limit',
  'timeout',
  'atomic-write',
  'lock',
] as const;
export type ControlKind = (typeof CONTROLS)[number];

export const WAYS_IN = ['program', 'command', 'request', 'message', 'schedule', 'event', 'tool', 'library'] as const;
export type WayIn = (typeof WAYS_IN)[number];

export interface Named {
  name: string;
  site: Site;
}

/** An operation of one kind that a way in can reach. */
export interface ReachedEffect extends Named {
  kind: OperationKind;
  /** The functions that are called on the way. */
  via: string[];
  /** How many places of this kind it can reach. */
  places: number;
  /** The kinds of gate that stand on every traced path to this one. */
  heldBy: ControlKind[];
  /** How many of the places stand behind those gates. */
  held: number;
}

export interface RuntimeRoute extends Named {
  trigger: WayIn;
  /** It is handed to a host, of which only the name of the registering call is known. */
  hosted: boolean;
  help?: Site | undefined;
  effects: ReachedEffect[];
  /** The kinds of all controls in the code that it reaches, listed or not. */
  checks: ControlKind[];
  /** Positions in `controls` and `objects`. */
  controls: number[];
  objects: number[];
}

export interface RuntimeControl extends Named {
  kind: ControlKind;
  /** Only the name of a call suggests it. */
  lead: boolean;
  /** For a gate, a call that it holds back. For a check, its refusal. */
  outcome?: Named | undefined;
}

export interface RuntimeObject extends Named {
  kind: 'file' | 'embedded' | 'setting';
  uses: OperationKind[];
}

export interface Guidance extends Named {
  /** Where the code takes the file in. */
  loader?: Site | undefined;
  /** Its first prohibition. */
  rule?: Site | undefined;
}

export interface RuntimeFacts {
  functions: number;
  components: (Named & { files: number; functions: number; operations: OperationKind[] })[];
  routes: RuntimeRoute[];
  /** One route, with the calls that lead to it and those that it makes. */
  invocation?: { route: number; before: Named[]; stages: Named[] } | undefined;
  controls: RuntimeControl[];
  /** Changes that some way in reaches without passing a control of this kind. */
  bypasses: (Named & { kind: ControlKind })[];
  objects: RuntimeObject[];
  guidance: Guidance[];
  /** How many were found, before the lists were cut to size. */
  found: {
    routes: number;
    /** Those of the routes that reach a model. */
    modelRoutes: number;
    objects: number;
    guidance: number;
    operations: Partial<Record<OperationKind, number>>;
    controls: Partial<Record<ControlKind, number>>;
  };
}
