import { loadCatalogue } from '../../src/flow/catalogue/index.ts';
import type { Library } from '../../src/flow/catalogue/schema.ts';
import { table } from './table.ts';

function row({ id, name, reference, packages, rules, endpoints, programs }: Library): string[] {
  const kinds: string[] = [...new Set(rules.map((rule) => rule.is))].sort();
  if (endpoints.length > 0) kinds.push('endpoints');
  if (programs.length > 0) kinds.push('programs');
  return [
    `[${id}](${id}.yaml)`,
    reference ? `[${name}](${reference})` : name,
    Object.keys(packages).join(', ') || 'any',
    kinds.join(', '),
  ];
}

export async function libraryTable(): Promise<string[]> {
  return table(['Id', 'Library', 'Ecosystems', 'Rules'], (await loadCatalogue()).map(row));
}
