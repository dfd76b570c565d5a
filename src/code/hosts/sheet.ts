import type { SourceFile } from '../../core/index.ts';
import { call, callOf, evaluate, lambda, lines, literal, variable } from '../build.ts';
import type { Expr, Lines, Stmt } from '../ir.ts';

export const TRIGGERS = ['request', 'message', 'command', 'schedule', 'event'] as const;

/** What a write is known to leave in its store: facts and events, or something that steers the assistant. */
export const HOLDINGS = ['content', 'prompt', 'rules', 'skill', 'code'] as const;
export type Holding = (typeof HOLDINGS)[number];

/** What a host can do, with the values that each act takes and the facts that its configuration states. */
interface Acts {
  input: { from: 'user' | 'message' | 'dataset' | 'camera' | 'microphone' | 'screen' | 'sensor'; prompt?: Expr };
  /** With no `role`, that is weighed from the prompt, as it is in code. */
  model: { input: Expr; role?: 'deciding' | 'sensing' | 'summarising' };
  read: { key: Expr; medium: string };
  /** With no `holds`, whether the store is memory is weighed, as it is in code. */
  write: { key: Expr; value: Expr; medium: string; holds?: Holding; volatile?: boolean };
  /** The text of `statement` tells which tables it reads, or writes `value` to. */
  sql: { statement: Expr; value: Expr };
  /** Gives the results of a tool. The model that they are passed to is the one that calls it. */
  tool: { does: 'fetch' | 'execute' };
  fetch: { url: Expr; body?: Expr };
  execute: { code: Expr; stdin?: Expr };
  send: { value: Expr };
  /** Tests a decision or its result, and gives what is wrong with it. */
  check: { value: Expr };
  /** Gives something that is made of `value`. It is there to be cited. */
  step: { value: Expr };
  /** The same, by means that are not traced, and so could keep it or ask a model. No rule matches it. */
  untraced: { value: Expr };
}

/** What a route says where it passes an act. */
export interface Remark {
  note?: string | undefined;
  /** What must hold, beyond the files, for the act to happen. */
  assumes?: string | undefined;
}

/** The IR of one file of configuration, as calls of its host. */
export class Sheet {
  readonly body: Stmt[] = [];
  private readonly imports: Stmt[] = [];

  constructor(
    readonly host: string,
    readonly file: SourceFile,
  ) {}

  /** `name` is what reports call the part, as its maintainer does. */
  act<Act extends keyof Acts>(at: Lines, act: Act, name: string, given: Acts[Act] & Remark): Expr {
    const args = Object.entries<Expr | string | boolean | undefined>({ ...given }).flatMap(([key, value]) =>
      value === undefined ? [] : { name: key, value: typeof value === 'object' ? value : literal(at, value) },
    );
    return call(at, this.use(at, this.host, act, name), args);
  }

  /** Has the host run these statements once for each interaction. */
  on(at: Lines, trigger: (typeof TRIGGERS)[number], name: string, body: Stmt[]): void {
    const handler = lambda(at, [], body);
    if (handler.kind === 'function') handler.function.name = name;
    this.body.push(evaluate(callOf(at, this.use(at, this.host, trigger, name), handler)));
  }

  /** Something that the host, or the sheet of another file, offers. That file's path is its specifier. */
  use(at: Lines, specifier: string, name: string, shown = name): Expr {
    const local = `${shown}%${this.imports.length}`;
    this.imports.push({ kind: 'import', specifier, name, local, ...lines(at) });
    return variable(at, local);
  }

  statements(): Stmt[] {
    return [...this.imports, ...this.body];
  }
}
