import { readFileSync } from 'node:fs';
import { load } from 'js-yaml';
import { z } from 'zod';
import { CELLS } from '../core/index.ts';
import { normalise } from './pattern.ts';

const text = readFileSync(new URL('../../rubrics/concepts.yaml', import.meta.url), 'utf8');
const file = z.strictObject({ concepts: z.record(z.string(), z.string()), rules: z.unknown() }).parse(load(text));
const concept = z.enum(Object.keys(file.concepts));
const rule = z.strictObject({
  all: z.array(concept).min(1),
  near: concept.optional(),
  cells: z.array(z.enum(CELLS)),
});
const stems = new Map<string, string[]>();
// A phrase's opening words are keys too, so that a lookup knows when to read on.
const phrases = new Map<string, string[]>();
for (const [name, list] of Object.entries(file.concepts)) {
  for (const entry of list.split(/,\s+/)) {
    const key = normalise(entry);
    const index = entry.endsWith('*') ? stems : phrases;
    index.set(key, [...(index.get(key) ?? []), name]);
    for (const { index: end } of key.matchAll(/ /g)) {
      phrases.set(key.slice(0, end), phrases.get(key.slice(0, end)) ?? []);
    }
  }
}

export const lexicon = { stems: [...stems], phrases: [...phrases], rules: z.array(rule).parse(file.rules) };
