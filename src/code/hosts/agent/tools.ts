import type { SourceFile } from '../../../core/index.ts';
import { fitting } from './found.ts';
import { matterOf } from './lines.ts';
import type { AgentHost } from './schema.ts';
import { Setting } from './settings.ts';

/** For each thing that an instruction can need, a tool of the host that does it, if the model has one. */
export type Tools = Record<'read' | 'write' | 'run' | 'look', string | undefined>;

const listed = (page: SourceFile, keys: string[]): string[] | undefined =>
  matterOf(page, keys)?.match(/[\w*]+(\([^)]*\))?/g) ?? undefined;

/** Gives the tools that are left to the model of a page. A rule for some arguments only, as `Bash(rm *)`, takes none away. */
export function toolsOf({ tools }: AgentHost, files: SourceFile[]): (page: SourceFile) => Tools {
  const denied = fitting(files, tools.settings).flatMap((file) =>
    tools.denied.flatMap((key) =>
      Setting.of(file)
        .at(key)
        .items.map(({ value }) => String(value)),
    ),
  );
  return (page) => {
    const only = listed(page, tools.only)?.map((name) => name.replace(/\(.*/, ''));
    const barred = [...denied, ...(listed(page, tools.except) ?? [])];
    const has = (name: string): boolean =>
      !barred.includes(name) && !barred.includes('*') && (!only || only.includes(name) || only.includes('*'));
    const run = tools.run.find(has);
    const [read, write] = [tools.read.find(has) ?? run, tools.write.find(has) ?? run];
    return { read, write, run, look: tools.look.find(has) ?? read };
  };
}
