import { appendFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const RESTRICTION = /\b(allergic|intolerant|vegan|vegetarian|coeliac|can't|cannot|don't|never)\b/i;

function entries(file) {
  if (!existsSync(file)) return [];
  const lines = readFileSync(file, 'utf8').split('\n');
  return lines.filter(Boolean).map((line) => JSON.parse(line));
}

export function loadProfile(folder) {
  return entries(join(folder, 'profile.jsonl'));
}

export function loadRestrictions(folder) {
  return entries(join(folder, 'restrictions.jsonl'));
}

export function loadJournal(folder) {
  return entries(join(folder, 'journal.jsonl')).slice(-3);
}

export function saveFact(folder, fact) {
  mkdirSync(folder, { recursive: true });
  appendFileSync(join(folder, 'profile.jsonl'), `${JSON.stringify(fact)}\n`);
  const restrictions = loadProfile(folder).filter(({ text }) => RESTRICTION.test(text));
  writeFileSync(join(folder, 'restrictions.jsonl'), restrictions.map((one) => `${JSON.stringify(one)}\n`).join(''));
}

export function saveSuggestion(folder, suggestion) {
  mkdirSync(folder, { recursive: true });
  appendFileSync(join(folder, 'journal.jsonl'), `${JSON.stringify(suggestion)}\n`);
}
