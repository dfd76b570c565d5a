import { resolve } from 'node:path';
import type { Answer, Rubric } from '../../claims/index.ts';
import { InputError } from '../../core/index.ts';
import type { Findings } from '../build.ts';
import type { RubricResult } from '../schema/rubrics.ts';
import type { Audit } from '../schema.ts';

const SAFEGUARDS = 'safeguards';

async function readNamed(named: string[]): Promise<Rubric[]> {
  const rubrics: Rubric[] = [];
  const files = new Map(named.map((name) => [name === SAFEGUARDS ? name : resolve(name), name]));
  for (const name of files.values()) {
    const { readRubric, readSafeguards } = await import('../../claims/index.ts');
    const rubric = await (name === SAFEGUARDS ? readSafeguards() : readRubric(name)).catch((error: unknown) => {
      const isMisspelt = error instanceof InputError && /^[\w-]*$/.test(name) && error.message.includes('no such');
      throw isMisspelt ? new InputError(`"${name}" is no rubric. Name ${SAFEGUARDS}, or a rubric file.`) : error;
    });
    if (rubrics.some(({ id }) => id === rubric.id)) {
      throw new InputError(`${name}: id: another rubric is also called "${rubric.id}". Rename one.`);
    }
    rubrics.push(rubric);
  }
  return rubrics;
}

type Ask = (audit: Audit, findings: Findings, answersTo: (rubric: Rubric) => Promise<Answer[][]>) => Promise<Audit>;

/** Loads the named rubrics, so that a fault in one shows before the long work starts. */
export async function openRubrics(named: string[]): Promise<Ask> {
  const chosen = await readNamed(named);
  return async (audit, findings, answersTo) => {
    const revises = audit.cells.some(({ id, status }) => id === 'revision' && status !== 'uninspected');
    const implied = revises && !chosen.some(({ id }) => id === SAFEGUARDS) ? await readNamed([SAFEGUARDS]) : [];
    const rubrics: RubricResult[] = [];
    for (const rubric of [...implied, ...chosen]) {
      rubrics.push((await import('./ask.ts')).ask(rubric, await answersTo(rubric), audit, findings));
    }
    return rubrics.length > 0 ? { ...audit, rubrics } : audit;
  };
}
