import type { Fn, Lines, Module, Op, Value } from '../../code/index.ts';
import { append, memo, type SourceFile, type Span } from '../../core/index.ts';
import type { LiveProgram } from '../link/live.ts';

/** A longer span cites nothing in particular. */
const MOST_LINES = 30;
const MOST_CALLS_DEEP = 3;
/** Every line of these is part of the expression. Other values, such as a loop's variable, may span a whole block. */
const EXPRESSIONS = new Set<Op>([
  'call',
  'list',
  'record',
  'text',
  'operation',
  'member',
  'element',
  'cast',
  'literal',
]);
const DEFINITIONS = new Set<Op>(['function', 'class', 'merge']);

/** A span of live code that a route must pass. */
export interface Stop {
  /** As a reader finds it: `main.py:12`. */
  label: string;
  values: Value[];
  holds: (value: Value) => boolean;
  /** Whether the value is here, or in a function that is called from here. */
  leadsTo: (value: Value) => boolean;
}

const keyOf = ({ source, path }: Pick<Span, 'source' | 'path'>): string => `${source}\n${path}`;

/** Finds the live values on lines of code. */
export class Stops {
  private readonly values = new Map<string, Value[]>();
  private readonly known: Set<string>;
  private readonly outline = memo(outlineOf);

  constructor(
    private readonly live: LiveProgram,
    files: SourceFile[],
  ) {
    this.known = new Set(files.map(keyOf));
    for (const value of live.values()) append(this.values, keyOf(value.fn.module), value);
  }

  /** The stop, or a sentence on why the span is none. */
  at(span: Span, index: number): Stop | string {
    const { path, startLine, endLine } = span;
    const label = `${path}:${startLine}`;
    const step = `Step ${index + 1} (${label})`;
    if (!this.known.has(keyOf(span))) return `${step} is in no file that was read.`;
    if (!(endLine >= startLine && endLine - startLine < MOST_LINES))
      return `${step} is not a span of 1 to ${MOST_LINES} lines.`;
    const all = this.values.get(keyOf(span)) ?? [];
    const module = all[0]?.fn.module;
    if (!module) return `${step} is in a file with no traced code that runs.`;

    const { written, functions } = this.outline(module);
    const touches = ({ line, end }: Lines): boolean => line <= endLine && startLine <= Math.max(line, end);
    const around = functions.filter(({ line, end }) => line < startLine && endLine <= end);
    const covers = (value: Value): boolean => {
      if (value.fn.module !== module || !touches(value) || DEFINITIONS.has(value.op)) return false;
      // A call that takes a callback is not on the lines of the callback's body.
      if (around.some((def) => def !== value.fn.def && value.line <= def.line && def.end <= value.end)) return false;
      if (value.op === 'literal' && !value.used) return false;
      if (value.line >= startLine || EXPRESSIONS.has(value.op) || value.op === 'mutation') return true;
      return value.inputs.some((input) => EXPRESSIONS.has(input.op) && holds(input));
    };
    const holds = memo(covers, () => false);
    const values = written.some(touches) ? all.filter(holds) : [];
    if (values.length === 0) return `${step} holds no code that runs: it is a comment, or dead or unreached code.`;
    const called = this.calledFrom(values);
    return { label, values, holds, leadsTo: (value) => holds(value) || called.has(value.fn) };
  }

  private calledFrom(values: Value[]): Set<Fn> {
    const called = new Set<Fn>();
    let links = values.flatMap((value) => this.live.linker.linksAt(value));
    for (let depth = 0; depth < MOST_CALLS_DEEP; depth++) {
      const fresh = links.flatMap(({ fn, how }) => (how === 'call' && !called.has(fn) && called.add(fn) ? [fn] : []));
      links = fresh.flatMap((fn) => this.live.linksFrom(fn));
    }
    return called;
  }
}

/** The lines on which something is written, which a comment inside a long call is not, and the module's functions. */
function outlineOf(module: Module): { written: Lines[]; functions: Lines[] } {
  const written: Lines[] = [];
  const functions: Lines[] = [];
  const open: object[] = [module.body];
  for (let node = open.pop(); node; node = open.pop()) {
    for (const child of Object.values(node)) if (typeof child === 'object' && child) open.push(child);
    if (!hasLines(node)) continue;
    const kind = 'kind' in node ? node.kind : undefined;
    if ('parameters' in node) functions.push(node);
    written.push(kind === 'literal' || kind === 'text' ? node : { line: node.line, end: node.line });
    if (kind === 'member') written.push({ line: node.end, end: node.end });
  }
  return { written, functions };
}

const hasLines = (node: object): node is Lines => 'line' in node && 'end' in node;
