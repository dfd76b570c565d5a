import { type Dirent, readdirSync } from 'node:fs';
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
};
const MANY_FILES = 100;
const MOST_FOLDERS = 200;

function entriesOf(folder: string): Dirent[] {
  return quietly(() => readdirSync(folder, { withFileTypes: true })) ?? [];
}

/** The first languages that show in local folders with much code, else none. It only decides what is loaded early. */
export function glance(targets: string[]): string[] {
  const languages: string[] = [];
  const folders = [...targets];
  for (const [at, folder] of folders.entries()) {
    if (at === MOST_FOLDERS) break;
    for (const entry of entriesOf(folder)) {
      const language = COMMON[extname(entry.name)];
      if (entry.isDirectory() && !/^\.|^node_modules$/.test(entry.name)) folders.push(join(folder, entry.name));
      else if (language && languages.push(language) === MANY_FILES) return [...new Set(languages)];
    }
  }
  return [];
}
