import { baseName, byLongestTail, type Module, origin, type Value } from '../../code/index.ts';
import { append, memo, unique } from '../../core/index.ts';
import type { Context } from '../graph/contexts.ts';
import type { Effect } from '../graph/effects.ts';
import { isInShell } from '../graph/hosted.ts';
import type { Network } from '../graph/network.ts';
import { HOLES, type Texts } from '../graph/texts.ts';
import { select, selectWritten } from '../link/arguments.ts';
import { usesOf } from './call.ts';

const MOST_WORDS = 8;
const SCRIPT = /\.(py|[cm]?[jt]s|(ba|z)?sh)$/;

/** A command that starts a script of the program itself. */
export interface Start {
  context: Context;
  effect: Effect<'execute'>;
  script: Module;
  /** The words that follow the script's name. */
  words: Value[];
  /** The modules whose input and output count as the script's. */
  modules: Set<Module>;
}

/** The paths that a text may name a script by. A bare word is a program on the search path, unless it is `run`. */
function pathsIn(text: string, isRun: boolean): string[] {
  const tokens = text.replace(HOLES, '/').match(/[\w./@-]+/g) ?? [];
  return tokens
    .filter((token, at) => SCRIPT.test(token) || (at === 0 && isRun && token.includes('/')))
    .flatMap((path) => (/\.[cm]?js$/.test(path) ? [path, path.replace(/js$/, 'ts')] : path));
}

function scriptOf(
  { linker }: Network,
  texts: Texts,
  context: Context,
  { site, rule }: Effect<'execute'>,
  scriptAt: (name: string, caller: Module) => Module | undefined,
): Pick<Start, 'script' | 'words'> | undefined {
  const piped = selectWritten(site, rule.stdin ?? []);
  const words = select(site, rule.code)
    .filter(({ value }) => !piped.includes(value))
    .flatMap(({ value }) => (origin(value).op === 'list' ? origin(value).inputs : [value]));
  const caller = site.fn.module;
  const program = words[0]?.literal;
  const runs = typeof program !== 'string' || linker.spells('runner', site, program.replace(/^.*\/|\.\d+$/g, ''));
  // A shell hands scripts to many programs that do not run them, such as git and linters.
  for (const [at, word] of words.slice(0, isInShell(site) && !runs ? 1 : MOST_WORDS).entries()) {
    const isModule = words[at - 1]?.literal === '-m';
    const names = texts.of(context, word).flatMap((text) => {
      const path = text.replaceAll('.', '/');
      if (isModule) return [`${path}.py`, `${path}/__main__.py`];
      return pathsIn(text, at === 0 || (at === 1 && runs));
    });
    for (const name of names) {
      const script = scriptAt(name, caller);
      // A module's name is whole: `-m pip` does not start every `__main__.py`.
      if (!script || (isModule && !`/${script.path}`.endsWith(`/${name}`))) continue;
      // A command that is one text has its arguments in the same word.
      return { script, words: words.length > at + 1 || isInShell(site) ? words.slice(at + 1) : [word] };
    }
  }
  return undefined;
}

function withImports({ linker }: Network, script: Module): Set<Module> {
  const modules = new Set([script]);
  for (const { imports } of modules)
    for (const target of imports.values())
      for (const index of 'modules' in target ? target.modules : [])
        modules.add(linker.modules.all[index]?.fn.module ?? script);
  return modules;
}

function scriptFinder({ linker }: Network): (name: string, caller: Module) => Module | undefined {
  const byName = new Map<string, Module[]>();
  for (const { fn } of linker.modules.all) append(byName, baseName(fn.module.path), fn.module);
  return (name, caller) => {
    const namesakes = byName.get(baseName(name)) ?? [];
    const path = byLongestTail(unique(namesakes.map((one) => one.path)), name, caller.path);
    const found = namesakes.filter((one) => one.path === path && one.ecosystem !== 'host' && one.body.length > 0);
    return found.find(({ source }) => source === caller.source) ?? found[0];
  };
}

export function findStarts(network: Network, texts: Texts): Start[] {
  const scriptAt = scriptFinder(network);
  const modulesOf = memo((script: Module) => withImports(network, script));
  return usesOf(network, 'execute').flatMap(([context, effect]) => {
    const started = scriptOf(network, texts, context, effect, scriptAt);
    if (!started) return [];
    // A script often shares its imports with the program that starts it, whose own input and output those serve.
    const imported = modulesOf(started.script);
    const shared = isInShell(effect.site) ? new Set() : modulesOf(effect.site.fn.module);
    const modules = new Set([started.script, ...[...imported].filter((one) => !shared.has(one))]);
    return { context, effect, modules, ...started };
  });
}
