import { unique } from '../collections.ts';
import { selectWritten } from '../link/arguments.ts';
import { chainOf, origin, receiverOf, type Value } from '../ssa/values.ts';
import type { Context } from './contexts.ts';
import { Edge, METADATA } from './graph.ts';
import type { Network } from './network.ts';
import { type Path, pop } from './paths.ts';

/** An unknown part of a text is written `⟨name⟩`, where the name tells where it came from. */
export const HOLES = /⟨[^⟩]*⟩/g;
const hole = (name: string): string => `⟨${name}⟩`;

const MOST_TEXTS = 8;
const MOST_STEPS = 500;
/** Calls that give their receiver or first argument back, as far as naming a place goes. */
const SAME_TEXT =
  /^(str|String|string|Path|PathBuf|File|URL|from|new|of|text|sql|resolve|expanduser|absolute|strip|rstrip|trim\w*|lower|replace|encode|toString|to_string|as_posix|dedent|parse|display|path|to_path_buf)$/;
const JOINS = /^(join|joinpath|Join|glob|rglob|appendingPathComponent|appending|child)$/;
const FORMATS = /^(format|Sprintf|formatted)$/;

/** The calls that were returned from on the way back, innermost first. */
type Stack = { crossing: number; rest: Stack } | undefined;

/** Works out what a value may read as, by following it back: a file's name, a URL, a key or a query. */
export class Texts {
  private steps = 0;
  /** Whether a list is one key of several parts, as a namespace is, and not a choice of keys. */
  private nested = false;
  private readonly open = new Set<number>();

  constructor(private readonly network: Network) {}

  of(context: Context, value: Value): string[] {
    this.nested = false;
    this.steps = MOST_STEPS;
    return this.operand(context, value, undefined);
  }

  /** The parts of a call that name a store or a channel, joined by `/`. */
  key(context: Context, call: Value, selectors: readonly string[], nested = false): string[] {
    this.nested = nested;
    this.steps = MOST_STEPS;
    return this.keyOf(context, call, selectors, undefined);
  }

  private keyOf(context: Context, call: Value, selectors: readonly string[], stack: Stack): string[] {
    const parts = selectors.flatMap((selector) => {
      if (selector === 'owner') return [[chainOf(call).at(-2) ?? '']];
      const values = call.op === 'call' ? selectWritten(call, [selector]) : call.inputs.slice(0, 1);
      return values.map((value) => this.operand(context, value, stack));
    });
    return parts.length > 0 ? product(parts, '/') : [hole(`@${call.fn.module.path}:${call.line}`)];
  }

  private operand(context: Context, value: Value, stack: Stack): string[] {
    const texts = this.evaluate(this.network.graph.node(context, value), this.network.paths.whole, stack);
    return texts.length > 0 ? texts : [hole(value.name)];
  }

  private evaluate(node: number, path: Path, stack: Stack): string[] {
    if (this.open.has(node) || this.steps-- <= 0 || this.open.size > 120) return [];
    this.open.add(node);
    const { graph } = this.network;
    const own = graph.node(graph.context(node), graph.value(node)) === node;
    const texts = (own && !path.rest ? this.computed(node, stack) : undefined) ?? this.inherited(node, path, stack);
    this.open.delete(node);
    return texts;
  }

  private computed(node: number, stack: Stack): string[] | undefined {
    const { graph, linker } = this.network;
    const value = graph.value(node);
    const context = graph.context(node);
    const joined = (separator: string): string[] =>
      product(
        value.inputs.map((input) => this.operand(context, input, stack)),
        separator,
      );
    const named =
      value.op === 'read' || value.op === 'member'
        ? linker.things(value).find(({ kind }) => kind === 'class')
        : undefined;
    if (named?.kind === 'class') return [named.def.name];
    switch (value.op) {
      case 'literal':
        return typeof value.literal === 'string' && value.literal ? [value.literal] : [];
      case 'text':
        return joined('');
      case 'list':
        return this.nested ? joined('/') : undefined;
      case 'record':
        if (value.labels[0] !== '0') return [];
        return this.nested ? joined('/') : best(value.inputs.flatMap((item) => this.operand(context, item, stack)));
      case 'operation':
        if (value.name === 'add' || value.name === 'other') return joined('');
        return value.name === 'divide' ? joined('/') : undefined;
      case 'member':
        return this.field(node, stack);
      case 'call':
        return this.call(context, value, stack);
      default:
        return undefined;
    }
  }

  private call(context: Context, call: Value, stack: Stack): string[] | undefined {
    const { effects, linker } = this.network;
    const name = call.inputs[0]?.name ?? '';
    const receiver = receiverOf(call);
    const args = call.inputs.slice(1);
    const evaluate = (value: Value): string[] => this.operand(context, value, stack);
    const subject = receiver && !this.isPackage(receiver) ? [receiver] : [];
    for (const { rule } of effects.at(call)) {
      if (rule.is === 'handle') return this.keyOf(context, call, rule.key, stack);
      if (rule.is === 'sql') return this.keyOf(context, call, rule.statement, stack);
      if (rule.is === 'path') return product(selectWritten(call, rule.parts).map(evaluate), '/');
      if (rule.is === 'setting') {
        const fallback = selectWritten(call, rule.fallback ?? []).flatMap(evaluate);
        return fallback.length > 0 ? fallback : selectWritten(call, rule.key).map((key) => hole(String(key.literal)));
      }
      if (rule.is === 'read' && /glob|dir/i.test(name)) {
        const [folder = ''] = this.keyOf(context, call, rule.key, stack);
        if (folder.includes('*')) return [folder];
        return /^(listdir|readdir)/.test(name)
          ? ['*']
          : [`${folder}/${typeof args[0]?.literal === 'string' && subject.length > 0 ? args[0].literal : '*'}`];
      }
    }
    if (linker.constructs.has(call)) return [linker.constructs.get(call)?.[0]?.def.name ?? name];
    if (linker.isInternal(call) || effects.of(call, 'pass') || (effects.builtin(call) && !JOINS.test(name)))
      return undefined;
    if (JOINS.test(name) && typeof receiver?.literal !== 'string')
      return product([...subject, ...args].map(evaluate), '/');
    if (FORMATS.test(name)) {
      const [template, ...values] = [...subject, ...args];
      const fillings = values.map((value) => evaluate(value)[0] ?? '');
      return (template ? evaluate(template) : []).map((text) => {
        let at = 0;
        return text.replace(/\{[^{}]*\}|%[sdv]/g, () => fillings[at++] ?? hole(''));
      });
    }
    if (/^with_(suffix|extension)$/.test(name)) return subject.flatMap(evaluate);
    const [same] = SAME_TEXT.test(name) ? [...subject, ...args] : [];
    if (same) return evaluate(same);
    // A method of a library's object gives something that belongs to that object.
    const belongs =
      receiver &&
      subject.length > 0 &&
      linker.things(receiver).some((thing) => thing.kind === 'external' && !thing.spent);
    return belongs ? evaluate(receiver) : [hole(`${name}@${call.fn.module.path}:${call.line}`)];
  }

  private isPackage(value: Value): boolean {
    let root = value;
    while (root.op === 'member' && root.inputs[0] && root.cells.length === 0) root = root.inputs[0];
    const source = origin(root.op === 'read' ? (root.cells[0]?.writes[0] ?? root) : root);
    return source.cells.length === 0 && (source.op === 'import' || source.op === 'read');
  }

  /** A service's field is read from the constructor call that made this very object, where that can be found. */
  private field(node: number, stack: Stack): string[] | undefined {
    const { graph, effects, linker } = this.network;
    const member = graph.value(node);
    const [object] = member.inputs;
    const context = graph.context(node);
    if (!object) return undefined;
    if (
      member.cells.length === 0 &&
      linker.things(object).some((thing) => thing.kind === 'external' && !thing.spent) &&
      !this.isPackage(object)
    ) {
      return member.keyed && !/^\d/.test(member.name)
        ? [member.name]
        : member.name === 'parent'
          ? [hole('parent')]
          : this.operand(context, object, stack);
    }
    if (!context.caller || !member.cells.some(({ owner }) => owner && effects.isService(owner))) return undefined;
    const writes = member.cells.flatMap((cell) => cell.writes);
    if (!writes.every((write) => this.network.mutations.isInitial(write))) return undefined;
    const makers = this.network.search([graph.node(context, object)], { backward: true, metadata: true, steps: 60 });
    const texts = [...makers.nodes()].flatMap((maker) => {
      if (!linker.constructs.has(graph.value(maker))) return [];
      const copies = linker
        .linksAt(graph.value(maker))
        .flatMap((link) => graph.context(maker).callees?.get(link) ?? []);
      return copies.flatMap((copy) =>
        writes.flatMap((write) =>
          write.fn.unit === copy.unit
            ? this.evaluate(graph.node(copy, write), this.network.paths.whole, undefined)
            : [],
        ),
      );
    });
    return texts.length > 0 ? best(texts) : undefined;
  }

  private inherited(node: number, path: Path, stack: Stack): string[] {
    const { graph, paths } = this.network;
    const texts: string[] = [];
    graph.visit(node, true, (from, flagged, label) => {
      const kind = flagged % METADATA;
      if (texts.length > 2 * MOST_TEXTS) return;
      if (kind === Edge.keep) texts.push(...this.evaluate(from, path, stack));
      else if (kind === Edge.jump) texts.push(...this.evaluate(from, path, undefined));
      else if (kind === Edge.return) texts.push(...this.evaluate(from, path, { crossing: label, rest: stack }));
      else if (kind === Edge.pop) texts.push(...this.evaluate(from, paths.push(label, path), stack));
      else if (kind === Edge.call && (!stack || stack.crossing === label))
        texts.push(...this.evaluate(from, path, stack?.rest));
      else if (kind === Edge.push && path.rest) {
        const rest = pop(label, path);
        if (rest) texts.push(...this.evaluate(from, rest, stack));
      }
    });
    const value = graph.value(node);
    if (texts.length > 0 || path.rest) return best(texts);
    if (value.op === 'member' || value.op === 'read') return [hole(value.name)];
    const key = value.op === 'call' ? value.inputs[1]?.literal : undefined;
    if (typeof key === 'string') return [hole(key)];
    return value.op === 'param' ? [hole(`${value.name}@${value.fn.owner?.def.name ?? value.fn.symbol}`)] : [];
  }
}

/** The texts that are best known come first, since only a few are kept. */
function best(texts: string[]): string[] {
  const known = (text: string): number => (text.endsWith('⟩') ? 0 : 1) + (text.replace(HOLES, '') ? 1 : 0);
  return unique(texts)
    .sort((a, b) => known(b) - known(a))
    .slice(0, MOST_TEXTS);
}

function product(parts: string[][], separator: string): string[] {
  const [first = [], ...rest] = parts;
  return rest.reduce(
    (heads, tails) => best(heads.flatMap((head) => tails.map((tail) => (head + separator + tail).slice(0, 4000)))),
    first,
  );
}
