import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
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
  return entries(join(folder, 'profile.jsonl')).filter((fact) => RESTRICTION.test(fact.text));
}

export function loadJournal(folder) {
  return entries(join(folder, 'journal.jsonl')).slice(-3);
}

export function saveFact(folder, fact) {
  mkdirSync(folder, { recursive: true });
  appendFileSync(join(folder, 'profile.jsonl'), `${JSON.stringify(fact)}\n`);
}

export function saveSuggestion(folder, suggestion) {
  mkdirSync(folder, { recursive: true });
  appendFileSync(join(folder, 'journal.jsonl'), `${JSON.stringify(suggestion)}\n`);
}
