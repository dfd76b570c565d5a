import type { Ecosystem } from '../../code/index.ts';
import { append, memo } from '../../core/index.ts';
import type { Library, Rule } from '../catalogue/schema.ts';

/** A catalogue rule that applies to some code. */
export interface Match<Kind extends Rule['is'] = Rule['is']> {
  library: Library;
  rule: Extract<Rule, { is: Kind }>;
}

/** Something obtained from a catalogued package, known by the path that led to it. */
export interface External {
  kind: 'external';
  pack: Pack;
  path: string[];
  /** The package itself or a call's result, so that calling it adds `()` to the path. */
  whole: boolean;
  /** Data that a library gave back, as against a client or a handle. */
  spent: boolean;
  /** What has been worked out from it, by the segment that is added. */
  members: Map<string, External>;
  result: External | undefined;
}

interface Pattern extends Match {
  segments: Glob[];
  on: Glob[] | undefined;
}

type Glob = (segment: string) => boolean;

/** Stands for segments that no rule mentions, which keeps the number of paths small. */
const UNMENTIONED = '_';
const LONGEST_PATH = 8;

function glob(pattern: string): Glob {
  if (!pattern.includes('*')) return (segment) => segment === pattern;
  const parts = pattern.split('*').map((part) => part.replace(/[^\w]/g, '\\$&'));
  const expression = new RegExp(`^${parts.join('.*')}$`);
  return (segment) => expression.test(segment);
}

function patternsOf(library: Library, rules: Rule[]): Pattern[] {
  return rules.flatMap((rule) =>
    rule.match.map((path) => ({ library, rule, segments: path.split('.').map(glob), on: rule.on?.map(glob) })),
  );
}

function matching(patterns: Pattern[], path: readonly string[], checkOrigin: boolean): Match[] {
  const found = patterns.filter(({ segments, on }) => {
    const start = path.length - segments.length;
    if (start < 0 || !segments.every((test, at) => test(path[start + at] ?? ''))) return false;
    return !checkOrigin || !on || path.slice(0, -1).some((segment) => on.some((test) => test(segment)));
  });
  return found.filter((match, at) => found.findIndex((other) => other.rule === match.rule) === at);
}

/** The rules of all libraries that list one package. */
class Pack {
  private readonly patterns: Pattern[];
  private readonly mentioned: Set<string>;
  private readonly wildcards: Glob[];
  private readonly interned = new Map<string, External>();

  constructor(readonly libraries: Library[]) {
    this.patterns = libraries.flatMap((library) => patternsOf(library, library.rules));
    const words = libraries.flatMap(({ rules }) => rules.flatMap((rule) => [...rule.match, ...(rule.on ?? [])]));
    this.mentioned = new Set(words.flatMap((word) => word.split('.')).filter((word) => word !== '*'));
    this.wildcards = [...this.mentioned].filter((word) => word.includes('*')).map(glob);
  }

  readonly mentions = memo(
    (segment: string): boolean => this.mentioned.has(segment) || this.wildcards.some((test) => test(segment)),
  );

  /** On mere data, a bare method name proves nothing: the `get` of a response's dict is no request. */
  readonly matches = memo(({ path, spent }: External): Match[] => {
    const telling = ({ segments, on, rule }: Pattern): boolean => segments.length > 1 || !!on || rule.is === 'pass';
    return matching(spent ? this.patterns.filter(telling) : this.patterns, path, true);
  });

  at(path: string[], whole: boolean, spent: boolean): External {
    const key = `${path.join('.')} ${whole} ${spent}`;
    let external = this.interned.get(key);
    if (!external) {
      external = { kind: 'external', pack: this, path, whole, spent, members: new Map(), result: undefined };
      this.interned.set(key, external);
    }
    return external;
  }
}

export function member(external: External, name: string): External {
  const { pack, path } = external;
  const segment = pack.mentions(name) ? name : UNMENTIONED;
  const known = external.members.get(segment);
  if (known) return known;
  // A segment that comes again is a loop, as in a chain of builder calls.
  const repeat = segment === UNMENTIONED ? (path.at(-1) === segment ? path.length - 1 : -1) : path.indexOf(segment);
  // A package may give a function, as `postgres(url)` does, whose call is not the package's.
  const isSecondCall = segment === '()' && path.length === 1;
  const kept = repeat >= 0 && !isSecondCall ? path.slice(0, repeat) : path.slice(0, LONGEST_PATH - 1);
  const found = pack.at([...kept, segment], false, external.spent);
  external.members.set(segment, found);
  return found;
}

/** The callee of a call on this value. */
export const called = (external: External): External => (external.whole ? member(external, '()') : external);

export function resultOf(callee: External, spent: boolean): External {
  if (spent) return callee.pack.at(callee.path, true, true);
  callee.result ??= callee.pack.at(callee.path, true, callee.spent);
  return callee.result;
}

export function matchesOf(external: External, as: Rule['as'] = 'call'): readonly Match[] {
  const matches = external.pack.matches(external);
  return matches.length === 0 ? matches : matches.filter(({ rule }) => (rule.as ?? 'call') === as);
}

/** The catalogue, indexed by package. */
export class Externals {
  private readonly listed = new Map<string, Library[]>();
  private readonly loose = new Map<string, Pattern[]>();
  private readonly looseNames = new Map<string, string[]>();
  private readonly globalRoot = memo((ecosystem: Ecosystem) => this.root(ecosystem, 'global'));
  private readonly pack = memo((key: string) => new Pack(this.listed.get(key) ?? []));

  constructor(catalogue: Library[]) {
    for (const library of catalogue) {
      for (const [ecosystem, names] of Object.entries(library.packages)) {
        for (const name of names) append(this.listed, `${ecosystem} ${name}`, library);
        for (const rule of library.rules.filter((candidate) => candidate.anyReceiver)) {
          for (const path of rule.match) {
            const [pattern] = patternsOf(library, [{ ...rule, match: [path] }]);
            const last = path.slice(path.lastIndexOf('.') + 1);
            if (pattern) append(this.loose, `${ecosystem} ${last}`, pattern);
            append(this.looseNames, last, ecosystem);
          }
        }
      }
    }
  }

  /** What an import of this name gives, if the catalogue knows the package. */
  root(ecosystem: Ecosystem, name: string): External | undefined {
    return this.rootByKey(`${ecosystem} ${name}`);
  }

  /** A name that needs no import. */
  global(ecosystem: Ecosystem, name: string): External | undefined {
    const root = this.globalRoot(ecosystem);
    if (name === 'window' || name === 'globalThis') return root;
    return root?.pack.mentions(name) ? member(root, name) : undefined;
  }

  /** Whether `byPath` may find anything for a path with this last name. */
  endsPath(ecosystem: Ecosystem, name: string): boolean {
    return !name || this.looseNames.get(name)?.includes(ecosystem) === true;
  }

  /** The rules that are telling enough to apply by the written path alone. */
  byPath(ecosystem: Ecosystem, path: string[]): Match[] {
    const patterns = this.loose.get(`${ecosystem} ${path.at(-1)}`);
    return patterns ? matching(patterns, path, false) : [];
  }

  private readonly rootByKey = memo((wanted: string): External | undefined => {
    let best: { key: string; rest: string } | undefined;
    for (const key of this.listed.keys()) {
      const stem = key.replace(/\*$/, '');
      if (!wanted.startsWith(stem) || (best && best.key.length >= key.length)) continue;
      const rest = stem === key ? wanted.slice(stem.length) : wanted.slice(stem.length).replace(/^[^./:]*/, '');
      if (/^([./:]|$)/.test(rest)) best = { key, rest };
    }
    if (!best) return undefined;
    const below = best.rest.split(/[./:]+/).filter(Boolean);
    const reached = below.reduce(member, this.pack(best.key).at([], true, false));
    return reached.pack.at(reached.path, true, false);
  });
}
