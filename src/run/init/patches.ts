import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff';
import { InputError } from '../../core/index.ts';
import { applyPatches } from '../arms/patch.ts';
import { type Script, syntaxErrors } from './script.ts';
import type { Spot } from './spots.ts';

export interface Draft {
  name: string;
  spots: Spot[];
}

const scriptsOf = (spots: Spot[]): Script[] => [...new Set(spots.map(({ script }) => script))];

function edited(script: Script, drafts: Draft[]): string {
  const edits = drafts.flatMap(({ name, spots }) =>
    spots.flatMap((spot) => (spot.script === script ? spot.edits(name) : [])),
  );
  return edits
    .sort((a, b) => b.from - a.from || b.to - a.to)
    .reduce((text, edit) => text.slice(0, edit.from) + edit.text + text.slice(edit.to), script.text);
}

export function patchOf(draft: Draft): string {
  const options = { context: 3, headerOptions: FILE_HEADERS_ONLY };
  return scriptsOf(draft.spots)
    .map((script) => {
      const { path, text } = script;
      return createTwoFilesPatch(
        `a/${path}`,
        `b/${path}`,
        text,
        edited(script, [draft]),
        undefined,
        undefined,
        options,
      );
    })
    .join('');
}

/** The files as a run would patch them, or nothing if the patches do not combine into the edits that were meant. */
export function applyDrafts(drafts: Draft[]): Map<string, string> | undefined {
  const scripts = scriptsOf(drafts.flatMap(({ spots }) => spots));
  const patches = drafts.map((draft) => ({ name: draft.name, text: patchOf(draft) }));
  try {
    const files = applyPatches((path) => scripts.find((script) => script.path === path)?.text, patches);
    return scripts.every((script) => files.get(script.path) === edited(script, drafts)) ? files : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** Whether the patched files have no syntax error that they lacked before. */
export async function stillParses(drafts: Draft[], files: Map<string, string>): Promise<boolean> {
  for (const { path, text, dialect } of scriptsOf(drafts.flatMap(({ spots }) => spots)))
    if ((await syntaxErrors(files.get(path) ?? text, dialect)) > (await syntaxErrors(text, dialect))) return false;
  return true;
}
