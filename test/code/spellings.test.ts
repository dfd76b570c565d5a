import { expect, test } from 'vitest';
import { importsOf } from './helpers.ts';

const NFD = 'mémoire'.normalize('NFD');

test('a JavaScript import finds a file in another letter case or normal form, unless one matches exactly', async () => {
  const files = {
    'main.ts': ['./memory.js', './store', './mémoire', './notes'].map((path) => `import '${path}';`).join('\n'),
    'Memory.ts': '',
    'Store/Index.ts': '',
    [`${NFD}.ts`]: '',
    'Notes.ts': '',
    'notes/index.ts': '',
  };
  expect(await importsOf('main.ts', files)).toEqual({
    './memory.js': 'Memory.ts',
    './store': 'Store/Index.ts',
    './mémoire': `${NFD}.ts`,
    './notes': 'notes/index.ts',
  });
});

test("so does a tsconfig's alias, but no file captures a dependency", async () => {
  const files = {
    'package.json': JSON.stringify({ dependencies: { openai: '6' } }),
    'tsconfig.json': JSON.stringify({ compilerOptions: { baseUrl: '.', paths: { '@app/*': ['core/*'] } } }),
    'main.ts': "import '@app/memory';\nimport 'openai';",
    'Core/Memory.ts': '',
    'OpenAI.ts': '',
  };
  expect(await importsOf('main.ts', files)).toEqual({ '@app/memory': 'Core/Memory.ts', openai: 'external openai' });
});

test('Python ignores the normal form of a name, and minds its case on every system', async () => {
  const files = {
    'main.py': 'import mémoire.notes\nfrom app.mémoire import keep\nimport openai',
    [`${NFD}/notes.py`]: '',
    [`app/${NFD}.py`]: '',
    'OpenAI.py': '',
  };
  expect(await importsOf('main.py', files)).toMatchObject({
    'mémoire.notes': `${NFD}/notes.py`,
    'app.mémoire': `app/${NFD}.py`,
    openai: 'external openai',
  });
});

test("Go finds a package's folder, and Rust a module's file, in another letter case", async () => {
  const files = {
    'go.mod': 'module example.com/bot\n',
    'main.go': 'package main\nimport "example.com/bot/memory"\n',
    'Memory/notes.go': 'package memory\n',
    'src/main.rs': 'mod memory;\nfn main() {}\n',
    'src/Memory.rs': '',
  };
  expect(await importsOf('main.go', files)).toEqual({ 'example.com/bot/memory': 'Memory/notes.go' });
  expect(Object.values(await importsOf('src/main.rs', files))).toEqual(['src/Memory.rs']);
});
