import { deepStrictEqual } from 'node:assert';
import { pathToFileURL } from 'node:url';
import { register } from 'tsx/esm/api';

const sources = register({ namespace: 'build' });

/**
 * Runs a `.data.ts` module, and writes one that exports the same values as JSON. So the bundled YAML is parsed and
 * checked once, here, and not in each audit.
 */
export async function dataModule(path) {
  const exported = await sources.import(pathToFileURL(path).href, import.meta.url);
  return Object.entries(exported)
    .map(([name, value]) => {
      const json = JSON.stringify(value);
      deepStrictEqual(JSON.parse(json), value, `${path}: ${name} holds a value that JSON cannot.`);
      return `export const ${name} = JSON.parse(${JSON.stringify(json)});\n`;
    })
    .join('');
}
