import { expect, test } from 'vitest';
import { entriesOf, importsOf, parse } from './helpers.ts';

test('resolves Python packages, namespace packages and relative imports', async () => {
  const files = {
    'src/app/__init__.py': '',
    'src/app/a.py': 'from . import b\nfrom .tools import c\nfrom app.b import x\nfrom .gone import y\nimport json',
    'src/app/b.py': '',
    'src/app/json.py': '',
    'src/app/tools/c.py': '',
  };
  expect(await importsOf('src/app/a.py', files)).toEqual({
    '.': 'src/app/__init__.py',
    '.tools': 'src/app/tools/',
    'app.b': 'src/app/b.py',
    '.gone': '',
    json: 'external json',
  });
  const { modules } = (await parse(files)).program;
  const tools = modules[modules[0].children.get('tools')];
  expect(modules[tools.children.get('c')].path).toBe('src/app/tools/c.py');
});

test('finds a module on a changed search path, but lets no file capture a library', async () => {
  const files = {
    'run/main.py': 'import openai, redis, sibling\nfrom notes import save\nfrom anthropic import Anthropic',
    'run/sibling.py': '',
    'store/notes.py': 'def save(): pass',
    'providers/openai.py': '',
    'providers/anthropic.py': 'import anthropic\nclass Anthropic: pass',
    'redis/setup_db.py': '',
    'requirements.txt': 'redis>=5',
  };
  expect(await importsOf('run/main.py', files)).toEqual({
    openai: 'external openai',
    redis: 'external redis',
    sibling: 'run/sibling.py',
    notes: 'store/notes.py',
    anthropic: 'external anthropic',
  });
});

test('resolves TypeScript paths, workspaces and aliases', async () => {
  const expected = {
    './b.js': 'web/src/b.ts',
    './c': 'web/src/c/index.ts',
    '@shared/d': 'shared/d.ts',
    '@/b': 'web/src/b.ts',
    '@acme/core': 'core/src/main.ts',
    '@acme/core/tools/e': 'core/src/tools/e.ts',
    './gone': '',
    'node:fs': 'external fs',
    'npm:@acme/other@2/x': 'external @acme/other/x',
  };
  const exports = { '.': { import: './dist/main.js' }, './tools/*': './dist/tools/*.js' };
  const files = {
    'base.json': '{ /* shared */ "compilerOptions": { "paths": { "@shared/*": ["./shared/*"] } } }',
    'web/tsconfig.json': '{ "extends": "../base.json" }',
    'web/src/a.ts': Object.keys(expected)
      .map((specifier) => `import '${specifier}';`)
      .join('\n'),
    'web/src/b.ts': '',
    'web/src/c/index.ts': '',
    'shared/d.ts': '',
    'core/package.json': JSON.stringify({ name: '@acme/core', exports }),
    'core/src/main.ts': '',
    'core/src/tools/e.ts': '',
  };
  expect(await importsOf('web/src/a.ts', files)).toEqual(expected);
});

test('reads the entries of a Python project', async () => {
  const files = { 'src/my_app/__init__.py': '', 'src/my_app/__main__.py': '', 'src/my_app/cli.py': '' };
  const main = 'program my_app src/my_app/__main__.py';
  const all = ['program go src/my_app/cli.py run', 'library my-app src/my_app/__init__.py', main];
  const pyproject = '[project]\nname = "my-app"\n[project.scripts]\ngo = "my_app.cli:run"';
  const setup = '[metadata]\nname = my-app\n[options.entry_points]\nconsole_scripts =\n  go = my_app.cli:run';
  expect(await entriesOf({ ...files, 'pyproject.toml': pyproject })).toEqual(all);
  expect(await entriesOf({ ...files, 'setup.cfg': setup })).toEqual(all);
  expect(await entriesOf({ ...files, 'pyproject.toml': '[broken' })).toEqual([main]);
});

test.each([
  [{ bin: 'dist/index.js' }, ['program a src/index.ts']],
  [{ main: 'dist/index.js' }, ['library a src/index.ts']],
  [{ main: 'dist/index.js', private: true }, ['program a src/index.ts']],
  [{ main: 'dist/index.js', scripts: { start: 'node dist/index.js' } }, ['program start src/index.ts']],
  [{ scripts: { lint: 'eslint src/index.ts' } }, []],
  [{ dependencies: { next: '15' } }, ['program app/api/route.ts app/api/route.ts POST']],
])('reads the entries of the package %j', async (manifest, expected) => {
  const files = { 'src/index.ts': '', 'app/api/route.ts': 'export function POST() {}' };
  expect(await entriesOf({ ...files, 'package.json': JSON.stringify({ name: 'a', ...manifest }) })).toEqual(expected);
});
