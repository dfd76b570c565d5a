import { posix } from 'node:path';
import type { Gap, SourceFile } from '../../../core/index.ts';
import { evaluate, fields, list, literal, record } from '../../build.ts';
import type { LoweredFile } from '../../language.ts';
import { Sheet } from '../sheet.ts';
import { brokenGap } from '../workflow/index.ts';
import { parserOf } from '../workflow/parse.ts';
import { type Listed, lowerAlone } from './alone.ts';
import { CREW_CHECKS, mayHoldCrew, membersIn, placeholdersIn } from './members.ts';

const folderOf = ({ sheet }: Listed): string => posix.dirname(sheet.file.path);

/** Lists a member as `{ Task: { name: { setting: … } } }`, which the CrewAI plugin joins to the Python that takes it. */
function offer({ sheet, kind, name, at, prompts, settings }: Listed): void {
  const entries = [...settings].map(([key, { at: line, values }]) => {
    const items = values.map((one) => literal(line, one));
    if (CREW_CHECKS.includes(key)) return { key, value: sheet.act(line, 'check', key, { value: list(line, items) }) };
    return { key, value: key === 'tools' ? list(line, items) : literal(line, values.join('')) };
  });
  const named = prompts.flatMap((one) => one.values.flatMap(placeholdersIn).map((input) => literal(one.at, input)));
  entries.push({ key: 'placeholders', value: list(at, named) });
  sheet.body.push(evaluate(fields(at, { [kind]: record(at, [{ key: name, value: record(at, entries) }]) })));
}

/** Lowers the agents and tasks that one source lists in YAML. `units` is its code. */
export async function lowerCrews(
  files: SourceFile[],
  units: LoweredFile[],
  host: string,
): Promise<{ sheets: Sheet[]; gaps: Gap[] }> {
  const members: Listed[] = [];
  const gaps: Gap[] = [];
  for (const file of files.filter(mayHoldCrew)) {
    const document = (await parserOf('yaml'))(file.text);
    const sheet = new Sheet(host, file);
    if (document) for (const member of membersIn(document)) members.push({ ...member, sheet });
    else if (file.text.includes('backstory:') || /tasks\.ya?ml$/.test(file.path))
      gaps.push(brokenGap(file, { name: 'CrewAI', format: 'yaml' }));
  }
  if (units.some(({ imports }) => imports.some(({ specifier }) => /^crewai(\.|$)/.test(specifier))))
    members.forEach(offer);
  else
    for (const folder of new Set(members.map(folderOf))) lowerAlone(members.filter((one) => folderOf(one) === folder));
  return { sheets: [...new Set(members.map(({ sheet }) => sheet))].filter(({ body }) => body.length > 0), gaps };
}
