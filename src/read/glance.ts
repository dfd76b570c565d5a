import { type Dirent, readdirSync, statSync } from 'node:fs';
import { extname, join } from 'node:path';
import { quietly } from '../core/index.ts';

const COMMON: Record<string, string> = {
  '.py': 'python',
  '.js': 'javascript',
  '.ts': 'typescript',
  '.tsx': 'tsx',
  '.go': 'go',
  '.rs': 'rust',
  '.java': 'java',
  '.kt': 'kotlin',
};
const [MOST_FILES, MOST_FOLDERS] = [100, 200];

export interface Glance {
  languages: string[];
  /** Of the files that were seen, which are not all. */
  bytes: number;
}

function entriesOf(folder: string): Dirent[] {
  return quietly(() => readdirSync(folder, { withFileTypes: true })) ?? [];
}

/** The first code that shows in local folders. It only decides what is loaded early. */
export function glance(targets: string[]): Glance {
  const languages: string[] = [];
  const folders = [...targets];
  let bytes = 0;
  for (const [at, folder] of folders.entries()) {
    if (at === MOST_FOLDERS || languages.length >= MOST_FILES) break;
    for (const entry of entriesOf(folder)) {
      const [language, path] = [COMMON[extname(entry.name)], join(folder, entry.name)];
      if (entry.isDirectory() && !/^\.|^node_modules$/.test(entry.name)) folders.push(path);
      else if (language && languages.push(language) <= MOST_FILES) bytes += quietly(() => statSync(path).size) ?? 0;
    }
  }
  return { languages: [...new Set(languages)], bytes };
}
