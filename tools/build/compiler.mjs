import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const START = '\n// src/compiler/corePublic.ts\n';
const END = /\n\/\/ src\/(?:services|jsTyping)\//;
const HELPERS = /^var __defProp =.*?\n\n/ms;
const LICENCE = /^\/\*!.*?\*\//s;

function asModule(script) {
  const [start, end] = [script.indexOf(START), script.search(END)];
  if (start < 0 || end < start) throw new Error('The compiler in ts-morph has a new layout. Mend START and END.');
  const body = script.slice(start, end);
  const names = new Set(Array.from(body.matchAll(/^(?:function|var) (\w+)/gm), ([, name]) => name));
  // Without `require` the compiler sets up no access to the disk, which halo never gives it.
  return `${LICENCE.exec(script)?.[0]}\nvar require;\n${HELPERS.exec(script)?.[0]}${body}\nexport { ${[...names].join(', ')} };\n`;
}

/**
 * ts-morph carries TypeScript as one script of 9 MB, of which halo runs the module resolution alone. This offers the
 * compiler as a module with named exports, so that the bundler can leave out the rest.
 */
export const compilerAsModule = {
  name: 'compiler-as-module',
  setup(plugin) {
    const fromTsMorph = createRequire(createRequire(import.meta.url).resolve('ts-morph'));
    const path = fromTsMorph.resolve('@ts-morph/common/dist/typescript.js');
    plugin.onResolve({ filter: /^ts-morph$/ }, () => ({ path, pluginData: 'compiler' }));
    plugin.onLoad({ filter: /typescript\.js$/ }, ({ pluginData }) =>
      pluginData === 'compiler' ? { contents: asModule(readFileSync(path, 'utf8')) } : undefined,
    );
  },
};
