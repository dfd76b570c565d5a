import { first, holds, label, matches, textOf, whole } from './paths.ts';
import type { Mapping, ToolRule } from './schema.ts';
import { skillFile } from './skills.ts';

const FILE = ['file_path', 'path', 'filePath', 'filename', 'file'];
/** The text that an edit replaces is not kept, so it is not among these. */
const KEPT = [
  'content',
  'new_string',
  'newText',
  'new_str',
  'edits.*.new_string',
  'edits.*.newText',
  'file_text',
  'insert_text',
  'text',
];

export interface Meaning extends Partial<Pick<ToolRule, 'kind' | 'form' | 'target'>> {
  file?: string;
  /** The short path of the skill that the call names. */
  skill?: string;
  kept: string;
}

/** The user's shared rules, the format's own and the bundled shared ones, in the order of `mappings`. */
export function rulesFor(mapping: Mapping, mappings: Mapping[]): ToolRule[] {
  const shared = mappings.filter(({ recognise }) => !recognise);
  const general = shared.filter(({ name }) => name === 'tools');
  return [...shared.filter((one) => !general.includes(one)), mapping, ...general].flatMap(({ tools }) => tools);
}

export function meaningOf(tool: string, input: unknown, rules: ToolRule[]): Meaning {
  const place = whole(input);
  const file = label(place, FILE)?.replaceAll('\\', '/');
  const rule = rules.find(
    (one) =>
      matches(one.tool, tool) &&
      (!one.file || (file !== undefined && matches(one.file, file))) &&
      (!one.when || holds(place, one.when)),
  );
  const kept = textOf(first(place, rule?.text ?? (file ? KEPT : [...KEPT, '$'])));
  const name = label(place, rule?.skill);
  const skill = name && skillFile(name);
  return { kind: rule?.kind, form: rule?.form, target: rule?.target, file: skill ?? file, skill, kept };
}
