// The parse floor: one thread parses every file under a folder that has one of these grammars, and keeps nothing.
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { extname, join } from 'node:path';
import { Language, Parser } from 'web-tree-sitter';

const GRAMMARS = {
  '.py': 'python',
  '.ts': 'typescript',
  '.tsx': 'tsx',
  '.js': 'javascript',
  '.jsx': 'javascript',
  '.mjs': 'javascript',
  '.cjs': 'javascript',
  '.go': 'go',
  '.rs': 'rust',
  '.java': 'java',
};

await Parser.init();
const parsers = new Map();
const folders = [process.argv[2]];
for (const folder of folders) {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.isDirectory() && entry.name !== '.git' && entry.name !== 'node_modules') folders.push(path);
    const name = entry.isFile() && GRAMMARS[extname(path)];
    if (!name) continue;
    if (!parsers.has(name)) {
      const wasm = createRequire(import.meta.url).resolve(`@repomix/tree-sitter-wasms/out/tree-sitter-${name}.wasm`);
      parsers.set(name, new Parser().setLanguage(await Language.load(wasm)));
    }
    parsers.get(name).parse(readFileSync(path, 'utf8'))?.delete();
  }
}
