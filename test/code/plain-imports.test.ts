import { expect, test } from 'vitest';
import { importsOf } from './helpers.ts';

const config = (compilerOptions) => JSON.stringify({ compilerOptions });

test.each([
  ['./b.js', { 'b.js': '' }, 'b.js'],
  ['./b.js', { 'b.js': '', 'b.ts': '' }, 'b.ts'],
  ['./b', { 'b/index.js': '' }, 'b/index.js'],
  ['./b', { 'b/package.json': '{ "main": "c.js" }', 'b/c.js': '', 'b/index.js': '' }, 'b/c.js'],
  ['./b', { 'tsconfig.json': config({ moduleSuffixes: ['.ios', ''] }), 'b.ts': '', 'b.ios.ts': '' }, 'b.ios.ts'],
  ['b', { 'src/b.ts': '' }, 'external b'],
  ['b', { 'tsconfig.json': config({ baseUrl: 'src' }), 'src/b.ts': '' }, 'src/b.ts'],
])('%s among %j leads to %s', { timeout: 30_000 }, async (specifier, files, path) => {
  expect(await importsOf('a.ts', { 'a.ts': `import '${specifier}';`, ...files })).toEqual({ [specifier]: path });
});
