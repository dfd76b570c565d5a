import { InputError } from '../../core/index.ts';
import { PhraseError, readTerm, type Term } from '../phrases/phrase.ts';
import type { PhraseRule, Question } from '../phrases/types.ts';
import type { RubricFile } from './schema.ts';

type Item = RubricFile['items'][number];

export interface Rubric extends Pick<RubricFile, 'id' | 'title' | 'docsOnly'> {
  items: (Pick<Item, 'id' | 'title' | 'question' | 'code'> & Question)[];
}

const MOST_LISTS = 200;
/** Counted as they are used, since a YAML alias can repeat a long list. */
const MOST_CHARACTERS = 100_000;

function compile(file: string, { words, items, id, title, docsOnly }: RubricFile): Rubric {
  const fault = (field: string, advice: string): InputError => new InputError(`${file}: ${field}: ${advice}.`);
  const lists = new Map<string, Term>();
  let size = 0;
  const term = (field: string, written: string | string[]): Term => {
    size += String(written).length;
    if (size > MOST_CHARACTERS) throw fault(field, `the phrases pass ${MOST_CHARACTERS} characters. Split the rubric`);
    try {
      return readTerm(written, lists);
    } catch (error) {
      throw error instanceof PhraseError ? fault(field, error.message.replace(/\s+/g, ' ')) : error;
    }
  };
  const terms = (field: string, written: string | string[] = []): Term[] =>
    [written].flat().map((one) => term(field, one));
  const optional = (field: string, written?: string | string[]): Term | undefined =>
    written === undefined ? undefined : term(field, written);
  const rules = (list: string, written: Item['claims']): PhraseRule[] =>
    written.map((rule, at) => {
      const field = `${list}[${at}]`;
      if (typeof rule === 'string') return { all: [term(field, rule)], near: [], weight: 2, byUser: false };
      if (rule.all === undefined && rule.negated === undefined) throw fault(field, 'matches no words. Add all');
      return {
        ...rule,
        all: terms(`${field}.all`, rule.all),
        near: terms(`${field}.near`, rule.near),
        negated: optional(`${field}.negated`, rule.negated),
        unless: optional(`${field}.unless`, rule.unless),
      };
    });

  if (Object.keys(words).length > MOST_LISTS) throw fault('words', `has over ${MOST_LISTS} lists. Split the rubric`);
  for (const [name, written] of Object.entries(words)) lists.set(name, term(`words.${name}`, written));
  return {
    id,
    title,
    docsOnly,
    items: items.map((item, at) => {
      const field = `items[${at}]`;
      if (items.findIndex((other) => other.id === item.id) < at) {
        throw fault(`${field}.id`, `"${item.id}" is used twice. Rename one`);
      }
      return {
        ...item,
        claims: rules(`${field}.claims`, item.claims),
        denials: rules(`${field}.denials`, item.denials),
        unless: optional(`${field}.unless`, item.unless),
      };
    }),
  };
}

export async function readRubric(file: string): Promise<Rubric> {
  const { readRubricFile } = await import('./schema.ts');
  return compile(file, await readRubricFile(file));
}

let safeguards: Promise<Rubric> | undefined;

export function readSafeguards(): Promise<Rubric> {
  safeguards ??= import('./safeguards.data.ts').then(({ written }) => compile('safeguards.yaml', written));
  return safeguards;
}
