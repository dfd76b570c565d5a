import { readFileSync } from 'node:fs';
import { libraryTable } from './libraries.ts';
import { optionTables } from './options.ts';

const MARK = '<!-- `npm run docs` writes the rest of this page. -->';

function page(name: string, lines: string[]): [URL, string] {
  const path = new URL(`../../${name}`, import.meta.url);
  const [written] = readFileSync(path, 'utf8').split(MARK);
  return [path, [written + MARK, ...lines, ''].join('\n')];
}

/** Each page that ends in generated tables, as it should stand. */
export async function generatedPages(): Promise<[URL, string][]> {
  return [page('docs/cli.md', optionTables()), page('catalogue/README.md', await libraryTable())];
}
