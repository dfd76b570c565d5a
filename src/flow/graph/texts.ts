import { chainOf, receiverOf, type Value } from '../../code/index.ts';
import { append, lazy, spaced, words } from '../../core/index.ts';
import type { Spells } from '../catalogue/idioms.ts';
import type { Idiom } from '../catalogue/schema.ts';
import { argumentsOf, selectWritten } from '../link/arguments.ts';
import type { Context } from './contexts.ts';
import { Edge, METADATA } from './graph.ts';
import type { Network } from './network.ts';
import { defaultFile } from './options.ts';
import { type Path, pop } from './paths.ts';
import { baseName, best, fill, folderOf, HOLES, hole, MOST_TEXTS, product } from './strings.ts';

export { HOLES } from './strings.ts';

const MOST_STEPS = 600;
const MOST_DEPTH = 120;
/** A name may pass through one helper several times. More often than this is taken for recursion. */
const MOST_VISITS = 2;
const MOST_NAMESAKES = 3;
/** The folders above a file say less than its name, and often lead far back into the settings. */
const MOST_FOLDER_STEPS = 160;
/** What these give comes from outside, whatever they were asked for. */
const FOREIGN = new Set(['read', 'model', 'fetch', 'execute', 'opaque']);

/** The kinds of value that may be more than what flows into them. */
const COMPUTED = new Set(['read', 'member', 'element', 'text', 'list', 'record', 'operation', 'call']);

export interface Named {
  path: string;
  /** Whether the file was seen to be opened on the way to the call. */
  opened: boolean;
  /** The variables that hold the folders above it. They can agree where the folders' names are out of reach. */
  roots: ReadonlySet<string>;
}

/** The calls that were returned from on the way back, innermost first. */
type Stack = { crossing: number; rest: Stack } | undefined;

interface Source {
  from: number;
  path: Path;
  stack: Stack;
}

/** Tells a call from all others, also on its own line. */
const placeAt = ({ index, fn, line }: Value): string => `#${index}@${fn.module.path}:${line}`;

/** Works out what a value may read as, by following it back: a file's name, a URL, a key or a query. */
export class Texts {
  private steps = 0;
  /** In a namespace, a list is one key of several parts. In a path, only strings count: no classes, keys or prose. */
  private reading: 'text' | 'namespace' | 'path' = 'text';
  /** The nodes that are being worked out, outermost first, and the calls through which each was entered. */
  private readonly open: number[] = [];
  private readonly entries: Stack[] = [];
  private readonly opened = new Set<string>();
  private roots = new Set<string>();
  /** How many folders above a file are being worked out. */
  private above = 0;
  private readonly spells: Spells;

  constructor(private readonly network: Network) {
    this.spells = network.linker.spells;
  }

  of(context: Context, value: Value): string[] {
    this.begin('text');
    return this.operand(context, value, undefined);
  }

  /** The parts of a call that name a store or a channel, joined by `/`. */
  key(context: Context, call: Value, selectors: readonly string[], nested = false): string[] {
    this.begin(nested ? 'namespace' : 'text');
    return this.keyOf(context, call, selectors, undefined);
  }

  path(context: Context, value: Value): string[] {
    this.begin('path');
    return this.operand(context, value, undefined);
  }

  /** The files that a call names. */
  files(context: Context, call: Value, selectors: readonly string[]): Named[] {
    this.begin('path');
    const paths = this.keyOf(context, call, selectors, undefined);
    return paths.map((path) => ({ path, opened: this.opened.has(path), roots: this.roots }));
  }

  private begin(reading: Texts['reading']): void {
    this.reading = reading;
    this.steps = MOST_STEPS;
    this.opened.clear();
    this.roots = new Set();
  }

  /** Keeps one branch from using up the steps that the others need. */
  private within(most: number, evaluate: () => string[]): string[] {
    const spared = Math.max(0, this.steps - most);
    this.steps -= spared;
    const texts = evaluate();
    this.steps = Math.max(0, this.steps) + spared;
    return texts;
  }

  private join(context: Context, values: readonly Value[], separator: string, stack: Stack): string[] {
    const parts: string[][] = [];
    for (let at = values.length - 1, value = values[at]; value; value = values[--at]) {
      const part = value;
      const isFolder = this.reading === 'path' && separator === '/' && at < values.length - 1;
      const most = isFolder ? MOST_FOLDER_STEPS : at > 0 ? this.steps * 0.7 : this.steps;
      this.above += Number(isFolder);
      parts.unshift(this.within(most, () => this.operand(context, part, stack)));
      this.above -= Number(isFolder);
    }
    return product(parts, separator);
  }

  private keyOf(context: Context, call: Value, selectors: readonly string[], stack: Stack): string[] {
    const parts = selectors.flatMap((selector) => {
      if (selector === 'owner') return [[chainOf(call).at(-2) ?? '']];
      const values = call.op === 'call' ? selectWritten(call, [selector]) : call.inputs.slice(0, 1);
      return values.map((value) => this.filled(context, call, value, stack) ?? this.operand(context, value, stack));
    });
    return parts.length > 0 ? product(parts, '/') : [hole(placeAt(call))];
  }

  /** An object may be told its address or its statement after it is made. */
  private filled(context: Context, call: Value, value: Value, stack: Stack): string[] | undefined {
    const { graph, mutations, effects, paths } = this.network;
    const change = mutations.visible(value, call).findLast((one) => effects.of(mutations.siteOf(one), 'mutate'));
    const texts = change ? this.evaluate(graph.node(context, change), paths.whole, stack) : [];
    return texts.some((text) => text.replace(HOLES, '')) ? texts : undefined;
  }

  private operand(context: Context, value: Value, stack: Stack): string[] {
    const texts = this.evaluate(this.network.graph.node(context, value), this.network.paths.whole, stack);
    return texts.length > 0 ? texts : [hole(value.op === 'literal' ? '' : value.name)];
  }

  private evaluate(node: number, path: Path, stack: Stack): string[] {
    const { graph } = this.network;
    const { op, literal, name } = graph.value(node);
    if (op === 'literal') {
      if (path.rest || typeof literal !== 'string' || !literal) return [];
      return this.reading === 'path' && /\n|(\s\S+){3}/.test(literal) ? [] : [literal];
    }
    const { open, entries } = this;
    for (let at = open.indexOf(node), visits = 1; at >= 0; at = open.indexOf(node, at + 1), visits++)
      if (!stack || entries[at] === stack || visits >= MOST_VISITS) return [];
    if (this.steps-- <= 0 || open.length > MOST_DEPTH) return [];
    open.push(node);
    entries.push(stack);
    if (this.above > 0 && !path.rest && (op === 'member' || op === 'read')) this.roots.add(spaced(name));
    const computes = !path.rest && COMPUTED.has(op) && graph.node(graph.context(node), graph.value(node)) === node;
    const texts = (computes ? this.computed(node, stack) : undefined) ?? this.inherited(node, path, stack);
    open.pop();
    entries.pop();
    return texts;
  }

  private computed(node: number, stack: Stack): string[] | undefined {
    const { graph, linker } = this.network;
    const value = graph.value(node);
    const context = graph.context(node);
    const joined = (separator: string): string[] => this.join(context, value.inputs, separator, stack);
    const nested = this.reading === 'namespace';
    const named =
      value.op === 'read' || value.op === 'member'
        ? linker.things(value).find(({ kind }) => kind === 'class')
        : undefined;
    if (named?.kind === 'class') return this.reading === 'path' ? [] : [named.def.name];
    switch (value.op) {
      case 'element':
        return this.reading === 'path' && this.network.effects.of(value, 'read') ? [hole('')] : undefined;
      case 'text':
        return joined('');
      case 'list':
        return nested ? joined('/') : undefined;
      case 'record':
        if (value.labels[0] !== '0') return [];
        return nested ? joined('/') : best(value.inputs.flatMap((item) => this.operand(context, item, stack)));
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
      if (rule.is === 'handle') {
        const texts = this.keyOf(context, call, rule.key, stack);
        for (const text of texts) this.opened.add(text);
        return texts;
      }
      if (rule.is === 'sql') return this.keyOf(context, call, rule.statement, stack);
      if (rule.is === 'path') {
        const paths = this.join(context, selectWritten(call, rule.parts), '/', stack);
        return this.spells('lists-paths', call) ? paths.map((folder) => `${folder}/*`) : paths;
      }
      if (rule.is === 'setting') {
        const fallback = selectWritten(call, rule.fallback ?? []).flatMap(evaluate);
        return fallback.length > 0 ? fallback : selectWritten(call, rule.key).map((key) => hole(String(key.literal)));
      }
      if (rule.is === 'read' && this.spells('lists-paths', call))
        return this.keyOf(context, call, rule.key, stack).map((one) => (one.includes('*') ? one : `${one}/*`));
      if (rule.is === 'read' && this.spells('lists-names', call)) return ['*'];
    }
    if (this.reading === 'path') {
      const parts = [...subject, ...args];
      const moved = linker.isInternal(call) ? undefined : this.moved(context, call, parts, stack);
      if (moved) return moved;
      if (linker.constructs.has(call)) return [];
      if (effects.at(call).some(({ rule }) => FOREIGN.has(rule.is))) return [hole('')];
    }
    if (linker.constructs.has(call)) return [linker.constructs.get(call)?.[0]?.def.name ?? name];
    const joins = this.spells('joins', call);
    if (linker.isInternal(call) || effects.of(call, 'pass') || (effects.builtin(call) && !joins)) return undefined;
    if (joins && typeof receiver?.literal !== 'string') return this.join(context, [...subject, ...args], '/', stack);
    if (this.spells('formats', call)) {
      const [template] = [...subject, ...args];
      const values = argumentsOf(call)
        .filter(({ value }) => value !== template)
        .map(({ value, label }) => ({ label, text: this.within(MOST_FOLDER_STEPS, () => evaluate(value))[0] ?? '' }));
      return (template ? evaluate(template) : []).map((text) => fill(text, values));
    }
    const converts = subject.length > 0 && args.length === 0 && this.spells('converts', call);
    const [same] = converts || this.spells('same-text', call) ? [...subject, ...args] : [];
    if (same) return evaluate(same);
    // A method of a library's object gives something that belongs to that object.
    const belongs =
      receiver &&
      subject.length > 0 &&
      linker.things(receiver).some((thing) => thing.kind === 'external' && !thing.spent);
    if (belongs) return evaluate(receiver);
    // What a class's own function makes goes by the class.
    const maker = receiver && subject.length === 0 && /^[A-Z][a-z]/.test(receiver.name) ? receiver.name : name;
    return [hole(maker + placeAt(call))];
  }

  /** A path that a call makes out of others, in ways that the catalogue's `path` rule cannot tell. */
  private moved(context: Context, step: Value, parts: Value[], stack: Stack): string[] | undefined {
    const [first, second] = parts;
    const of = (value: Value): string[] => this.operand(context, value, stack);
    if (!first) return undefined;
    if (this.spells('folder', step)) return best(of(first).map(folderOf));
    if (this.spells('base-name', step)) return best(of(first).map(baseName));
    if (!second) return undefined;
    if (this.spells('sibling', step)) return product([of(first).map(folderOf), of(second)], '/');
    if (this.spells('extends', step)) return this.join(context, parts, '.', stack);
    return this.spells('may-join', step) ? this.join(context, parts, '/', stack) : undefined;
  }

  private isPackage(value: Value): boolean {
    let root = value;
    while (root.op === 'member' && root.inputs[0] && this.network.linker.cellsOf(root).length === 0)
      root = root.inputs[0];
    const source = this.network.linker.firstOrigin(root);
    return this.network.linker.cellsOf(source).length === 0 && (source.op === 'import' || source.op === 'read');
  }

  /** A service's field is read from the constructor call that made this very object, where that can be found. */
  private field(node: number, stack: Stack): string[] | undefined {
    const { graph, effects, linker } = this.network;
    const member = graph.value(node);
    const [object] = member.inputs;
    const context = graph.context(node);
    if (!object) return undefined;
    const isForeign = this.network.linker.cellsOf(member).length === 0 && !this.isPackage(object);
    if (this.reading === 'path' && isForeign) {
      const usual = defaultFile(this.network, member);
      if (usual) return [usual, hole(member.name)];
      const steps = linker.things(object).flatMap((thing) => (thing.kind === 'external' ? thing.path : []));
      const isFrom = (idiom: Idiom): boolean => steps.some((step) => this.spells(idiom, member, step));
      if (this.spells('entry-path', member) && isFrom('lists-paths')) return this.operand(context, object, stack);
      // Many things other than paths have a name.
      if (
        member.keyed ||
        /^\d/.test(member.name) ||
        (this.spells('base-name', member) && /^[a-z]+$/.test(member.name) && !isFrom('may-join'))
      )
        return undefined;
      const moved = this.moved(context, member, [object], stack);
      if (moved || !this.spells('same-text', member)) return moved;
    }
    if (isForeign && linker.things(object).some((thing) => thing.kind === 'external' && !thing.spent)) {
      return member.keyed && !/^\d/.test(member.name)
        ? [member.name]
        : this.spells('folder', member)
          ? [hole(member.name)]
          : this.operand(context, object, stack);
    }
    if (!context.caller || !this.network.linker.cellsOf(member).some(({ owner }) => owner && effects.isService(owner)))
      return undefined;
    const writes = this.network.linker.cellsOf(member).flatMap((cell) => cell.writes);
    if (!writes.every((write) => this.network.mutations.isInitial(write))) return undefined;
    const makers = this.network.search([graph.node(context, object)], {
      backward: true,
      metadata: true,
      budget: { steps: 60, hides: [] },
    });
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

  /** Fields come first, since the others may use up the steps. */
  private sourcesOf(node: number, path: Path, stack: Stack): Source[] {
    const { graph, paths } = this.network;
    const fields: Source[] = [];
    const others: Source[] = [];
    graph.visit(node, true, (from, flagged, label) => {
      const kind = flagged % METADATA;
      if (kind === Edge.keep) others.push({ from, path, stack });
      else if (kind === Edge.jump) others.push({ from, path, stack: undefined });
      else if (kind === Edge.return) others.push({ from, path, stack: { crossing: label, rest: stack } });
      else if (kind === Edge.pop) fields.push({ from, path: paths.push(label, path), stack });
      else if (kind === Edge.call && (!stack || stack.crossing === label))
        others.push({ from, path, stack: stack?.rest });
      else if (kind === Edge.push && path.rest) {
        const rest = pop(label, path);
        if (rest) others.push({ from, path: rest, stack });
      }
    });
    return fields.length > 0 ? fields.reverse().concat(others) : others;
  }

  /** Settings often pass through a framework unseen. A field with a telling name holds the file that it is given anywhere. */
  private byLabel(field: Value): string[] {
    if (this.reading !== 'path' || this.above > 0 || field.op !== 'member' || words(field.name).length < 2) return [];
    const { graph, linker, paths } = this.network;
    const given = (this.labelled().get(field.name) ?? []).filter(
      ({ fn }) => linker.projectOf(fn.module) === linker.projectOf(field.fn.module),
    );
    return (given.length > MOST_NAMESAKES ? [] : given)
      .flatMap((value) => graph.nodes(value).slice(0, 1))
      .flatMap((node) => this.evaluate(node, paths.whole, undefined))
      .filter((text) => /\.\w+$/.test(text));
  }

  private readonly labelled = lazy(() => {
    const found = new Map<string, Value[]>();
    for (const call of this.network.linker.constructs.keys())
      for (const { value, label } of argumentsOf(call)) if (label) append(found, label, value);
    return found;
  });

  private inherited(node: number, path: Path, stack: Stack): string[] {
    const { graph } = this.network;
    const sources = this.sourcesOf(node, path, stack);
    const texts: string[] = [];
    let left = sources.length;
    for (const source of sources) {
      if (texts.length > 2 * MOST_TEXTS) break;
      const spared = Math.max(0, Math.min(this.steps / 4, 12 * --left));
      this.steps -= spared;
      for (const text of this.evaluate(source.from, source.path, source.stack)) texts.push(text);
      this.steps = Math.max(0, this.steps) + spared;
    }
    const value = graph.value(node);
    if (texts.length > 0 || path.rest) return best(texts);
    if (value.op === 'member' || value.op === 'read')
      return [...this.byLabel(value), hole(/^\d/.test(value.name) ? '' : value.name)];
    const key = value.op === 'call' ? value.inputs[1]?.literal : undefined;
    if (typeof key === 'string') return [hole(key)];
    return value.op === 'param' ? [hole(`${value.name}@${value.fn.owner?.def.name ?? value.fn.symbol}`)] : [];
  }
}
