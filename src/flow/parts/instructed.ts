import type { Value } from '../../code/index.ts';
import { append, memo, nameTest, type SourceFile, unique } from '../../core/index.ts';
import { callsTo } from '../graph/contexts.ts';
import type { Network } from '../graph/network.ts';
import type { Access } from './places.ts';
import { canReach, labelOf, type Place, sharesRoot } from './places.ts';
import type { Keeper } from './store.ts';

type Instruction = NonNullable<Keeper['instruction']>;

const TELLS_TO_WRITE =
  /\b(update|edit|write|append|maintain|modify|rewrite|save|record|create|add|change|improve)\b|更新|写入|обнов|редактир|измен/i;
const FORBIDS = /\b(do not|don't|never|must not|cannot|read-only)\b/i;
/** Tells the model to change how it works, with no file named. */
const TELLS_TO_CHANGE =
  /\b(?:edit|modify|rewrite|change|improve|update)s? (?:(?:your|my)self\b|(?:your|my) own (?:system )?(?:source|code|prompts?|instructions))/i;
const OWN_SOURCE = /\b(?:your|my) own (?:source|code)/i;
/** Calls that put a new run of a program in the place of this one. */
const RESTARTS = /^exec[lv]p?e?$/;
const TELLS_OF_SKILLS = /\b(?:create|write|add|update|improve|save)s? (?:\w+ ){0,3}skills?\b/i;
/** Words that make an instruction one about conduct, and not about what to remember or about the user's project. */
export const CONDUCT =
  /\b(behaviou?r\w*|lessons?|mistakes?|yourself|myself|how (you|I) (work|behave|respond)|(your|my) (own )?(rules|instructions|guidelines|prompt|approach)|way to work)\b/i;
const isFileTool = nameTest(/\b(write|edit|patch)( \w+)? (file|tool)\b/);
const PROMPT_FILE =
  /(^|\/)(prompts?|templates?|skills?|groups|workspace|\.claude)\/|(^|\/)(AGENTS|CLAUDE|SYSTEM|SOUL|SKILL)\.md$|prompt/i;

/**
 * Finds the files that a loader reads into the prompt, and that the model is told to write with a tool whose path
 * it chooses. All three must be there: the loader, the tool and the instruction.
 */
export function findInstructed(network: Network, loaders: Access[], tools: Access[], files: SourceFile[]): Keeper[] {
  if (tools.length === 0) return [];
  const byName = new Map<string, Access[]>();
  for (const loader of loaders) {
    const { medium, name, folder } = loader.place;
    const isNamed = /^\w[\w-]*\.(md|txt)$/.test(name) ? !/^readme/i.test(name) : name === '*.md' && !!folder;
    if (medium === 'file' && isNamed) append(byName, labelOf(loader.place), loader);
  }
  if (byName.size === 0) return [];
  const prompts = files.filter(({ path }) => PROMPT_FILE.test(path));
  const lines = instructions(network, prompts);
  const isShipped = shippedTest(prompts);
  const isDirect = memo((node: number) => isInTool(network, node));
  return [...byName].flatMap(([name, reads]): Keeper[] => {
    const places = new Map(reads.map(({ place }) => [`${place.path} ${[...(place.roots ?? [])]}`, place]));
    const writers = [...places.values()].flatMap((place) =>
      tools.filter((tool) => canReach(tool.place, place)).map((tool) => ({ tool, place })),
    );
    const { place } = writers.find((writer) => writer.place.folder) ?? writers[0] ?? {};
    if (!place) return [];
    const mention = name.replace('*.md', '');
    const naming = lines.filter(({ text }) => text.includes(mention));
    const own = writers.filter((writer) => isShipped(writer.place) && sharesRoot(writer.tool.place, writer.place));
    // Any nameless file may look chosen by the model in a large program, so what is known for a tool is cited first.
    const direct = writers.filter(({ tool }) => isDirect(tool.node));
    const surest = [own, direct].find(({ length }) => length > 0) ?? writers;
    const instruction =
      naming.find(({ text }) => CONDUCT.test(text)) ??
      naming[0] ??
      (/^skills\/|\/SKILL\.md$/i.test(`${place.folder}/${name}`)
        ? lines.find(({ text }) => TELLS_OF_SKILLS.test(text))
        : undefined) ??
      (own.length > 0 ? lines.find(({ text }) => TELLS_TO_CHANGE.test(text)) : undefined);
    if (!instruction) return [];
    return [
      {
        name,
        medium: 'file',
        lifetime: 'durable',
        writes: unique(surest.map(({ tool }) => tool.node)),
        reads: unique(reads.map(({ node }) => node)),
        location: `${place.folder ?? ''}/${place.name}`,
        instruction,
      },
    ];
  });
}

/**
 * Finds the source file that the model is told is its own and to edit, with a tool that writes any path. The
 * instruction must name a file of the program, since a model may as well be told that of code that it wrote for a task.
 */
export function findOwnSource(network: Network, chosen: Access[]): Keeper | undefined {
  const { graph, linker, live } = network;
  const tools = chosen.filter(
    ({ place, node }) =>
      place.medium === 'file' && place.name === '*' && !place.path?.includes('/') && isInTool(network, node),
  );
  if (tools.length === 0) return undefined;
  const paths = new Set(linker.modules.all.map(({ fn }) => fn.module.path));
  for (const instruction of instructions(network, [])) {
    if (!OWN_SOURCE.test(instruction.text) || !TELLS_TO_CHANGE.test(instruction.text)) continue;
    const name = instruction.text.match(/[\w/-]+\.\w+/g)?.find((word) => paths.has(word));
    if (!name) continue;
    const isSelf = ({ op, name: part, inputs }: Value): boolean =>
      /^(argv|__file__)$/.test(part) || (/^(list|operation)$/.test(op) && inputs.some(isSelf));
    const restarts = [...live.values()].filter(
      ({ op, inputs }) => op === 'call' && RESTARTS.test(inputs[0]?.name ?? '') && inputs.slice(1).some(isSelf),
    );
    const writes = unique(tools.map(({ node }) => node));
    const reads = restarts.flatMap((site) => [...graph.nodes(site)]);
    return { name, medium: 'file', lifetime: 'durable', writes, reads, instruction };
  }
  return undefined;
}

function isInTool({ graph, live }: Network, node: number): boolean {
  const functions = [
    graph.value(node),
    ...callsTo(graph.context(node))
      .slice(0, 1)
      .map(({ site }) => site),
  ].map(({ fn }) => fn);
  return functions.some((fn) => live.linksTo(fn).some(({ how }) => how === 'tool') || isFileTool(fn.symbol));
}

/** Whether the file is a prompt that comes with the program, so that its folder is the program's own. */
function shippedTest(prompts: SourceFile[]): (place: Place) => boolean {
  const paths = new Set(prompts.map(({ path }) => path));
  return memo(({ path = '' }: Place) => path.split('/').some((_, at, parts) => paths.has(parts.slice(at).join('/'))));
}

/** The lines of prompts, in files or in the code, that tell their reader to write some file. */
function instructions(network: Network, prompts: SourceFile[]): Instruction[] {
  const found: Instruction[] = [];
  const scan = (source: string, path: string, text: string, first: number, last: number): void => {
    if (!/\.(md|txt)\b|skill|(your|my)(self| own)|\w\/\W/i.test(text)) return;
    text.split('\n').forEach((line, at) => {
      const told = line
        .split(/[.;!] /)
        .filter((sentence) => !FORBIDS.test(sentence))
        .join('. ');
      if (TELLS_TO_WRITE.test(told) && told.trim().includes(' '))
        found.push({ source, path, line: Math.min(first + at, last), text: told });
    });
  };
  for (const { source, path, text, kind, role } of prompts)
    if (kind !== 'code' && role === 'product' && !/^docs\/|readme/i.test(path)) scan(source, path, text, 1, Infinity);
  for (const { literal, fn, line, end, used } of network.live.values()) {
    if (typeof literal === 'string' && used && literal.length > 40)
      scan(fn.module.source, fn.module.path, literal, line, end);
  }
  return found;
}
