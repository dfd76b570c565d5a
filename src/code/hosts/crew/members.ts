import type { SourceFile } from '../../../core/index.ts';
import type { Lines } from '../../ir.ts';
import { isContainer } from '../workflow/data.ts';
import type { Document } from '../workflow/document.ts';

/** By the key that marks each kind: the keys that are filled into its prompt, and those that change the loop. */
const KINDS = {
  Agent: { mark: 'backstory', prompts: ['role', 'goal', 'backstory'], settings: ['memory', 'tools', 'guardrail'] },
  Task: {
    mark: 'expected_output',
    prompts: ['description', 'expected_output'],
    settings: ['agent', 'tools', 'output_file', 'human_input', 'guardrail', 'guardrails'],
  },
};
export const CREW_CHECKS = ['guardrail', 'guardrails', 'human_input'];
const OFF = /^(false|no|off|)$/i;

export interface Setting {
  at: Lines;
  values: string[];
}

/** An agent or a task. */
export interface Member {
  kind: keyof typeof KINDS;
  name: string;
  at: Lines;
  prompts: Setting[];
  /** Those that are turned on. */
  settings: Map<string, Setting>;
}

export const mayHoldCrew = ({ path, text }: SourceFile): boolean =>
  /\.ya?ml$/i.test(path) && /^[ \t]+(backstory|expected_output):/m.test(text);

export const placeholdersIn = (text: string): string[] => text.match(/(?<=\{)[A-Za-z_][\w-]*(?=\})/g) ?? [];

export function membersIn(document: Document): Member[] {
  const { root } = document;
  return Object.entries(isContainer(root) && !Array.isArray(root) ? root : {}).flatMap(([name, entry]) => {
    if (!isContainer(entry) || Array.isArray(entry)) return [];
    const kind = (['Agent', 'Task'] as const).find(
      (one) => entry[KINDS[one].mark] && entry[KINDS[one].prompts[0] ?? ''],
    );
    if (!kind) return [];
    const read = (key: string): [string, Setting][] => {
      const values = [entry[key]].flat().filter((one): one is string => typeof one === 'string' && !OFF.test(one));
      const { line } = document.linesOf(entry, key);
      return values.length > 0 ? [[key, { at: { line, end: line }, values }]] : [];
    };
    const prompts = KINDS[kind].prompts.flatMap(read).map(([, setting]) => setting);
    const at = { line: document.linesOf(root, name).line, end: document.linesOf(entry).end };
    return { kind, name, at, prompts, settings: new Map(KINDS[kind].settings.flatMap(read)) };
  });
}
