import type { SourceFile } from '../../core/source.ts';
import { unique } from '../collections.ts';
import type { Network } from '../graph/network.ts';
import type { Access } from './durable.ts';
import { labelOf } from './places.ts';
import type { Keeper } from './store.ts';

type Instruction = NonNullable<Keeper['instruction']>;

const TELLS_TO_WRITE =
  /\b(update|edit|write|append|maintain|modify|rewrite|save|record|create|add|change|improve)\b|更新|写入|обнов|редактир|измен/i;
const FORBIDS = /\b(do not|don't|never|must not|cannot|read-only)\b/i;
const PROMPT_FILE =
  /(^|\/)(prompts?|templates?|skills?|groups|workspace|\.claude)\/|(^|\/)(AGENTS|CLAUDE|SYSTEM|SOUL|SKILL)\.md$|prompt/i;

/**
 * Finds the files that a loader reads into the prompt, and that the model is told to write with a tool whose path
 * it chooses. All three must be there: the loader, the tool and the instruction.
 */
export function findInstructed(network: Network, loaders: Access[], tools: number[], files: SourceFile[]): Keeper[] {
  if (tools.length === 0) return [];
  const byName = new Map<string, Access[]>();
  for (const loader of loaders.filter(
    ({ place }) => place.medium === 'file' && /^\w[\w-]*\.(md|txt)$/.test(place.name) && !/^readme/i.test(place.name),
  )) {
    byName.set(loader.place.name, [...(byName.get(loader.place.name) ?? []), loader]);
  }
  const lines = byName.size > 0 ? instructions(network, files) : [];
  return [...byName].flatMap(([name, reads]) => {
    const [first] = reads;
    const instruction = lines.find(({ text }) => text.includes(name));
    if (!instruction || !first) return [];
    const location = `${first.place.folder ?? ''}/${name}`;
    return [
      {
        name: labelOf(first.place),
        medium: 'file',
        lifetime: 'durable',
        writes: tools,
        reads: unique(reads.map(({ node }) => node)),
        location,
        instruction,
      },
    ];
  });
}

/** The lines of prompts, in files or in the code, that tell their reader to write some file. */
function instructions(network: Network, files: SourceFile[]): Instruction[] {
  const found: Instruction[] = [];
  const scan = (source: string, path: string, text: string, first: number, last: number): void => {
    if (!/\.(md|txt)\b/.test(text)) return;
    text.split('\n').forEach((line, at) => {
      if (TELLS_TO_WRITE.test(line) && !FORBIDS.test(line) && line.trim().includes(' '))
        found.push({ source, path, line: Math.min(first + at, last), text: line });
    });
  };
  for (const { source, path, text, kind, role } of files)
    if (kind !== 'code' && role === 'product' && PROMPT_FILE.test(path) && !path.startsWith('docs/'))
      scan(source, path, text, 1, Infinity);
  for (const { literal, fn, line, end, used } of network.live.values()) {
    if (typeof literal === 'string' && used && literal.length > 40)
      scan(fn.module.source, fn.module.path, literal, line, end);
  }
  return found;
}
