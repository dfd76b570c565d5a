import { readFileSync } from 'node:fs';
import { dirname, relative, resolve, sep } from 'node:path';

const STATIC = /^(import|export) \{([^}]*)\} from '([./]+\w+\/index\.ts)';/gm;
const DESTRUCTURED = /const \{([^}]*)\} = await import\('([./]+\w+\/index\.ts)'\)/g;
const ONE_MEMBER = /await import\('([./]+\w+\/index\.ts)'\)\)\.(\w+)/g;

const isDoor = (path) => dirname(dirname(path)) === resolve('src');

/** The names of a list in braces, each as the name that is taken and the one that it gets. Types are left out. */
const namesIn = (list) =>
  list
    .split(',')
    .map((item) => item.trim().split(/ as |: /))
    .filter(([name]) => name && !name.startsWith('type '))
    .map(([name, local = name]) => ({ name, local }));

function behind(door, wanted) {
  for (const [, list, file] of readFileSync(door, 'utf8').matchAll(/^export \{([^}]*)\} from '(.+)';/gm)) {
    const found = namesIn(list).find(({ local }) => local === wanted);
    if (found) return { file: resolve(dirname(door), file), name: found.name };
  }
  throw new Error(`${door} does not export ${wanted}.`);
}

/**
 * Points each import of a folder's `index.ts` at the file behind it. The bundler splits by file, so through the door
 * one name would load the whole folder.
 */
export function throughDoors(source, path) {
  const rewrite = (whole, door, list, write) => {
    if (!isDoor(resolve(dirname(path), door))) return whole;
    return write(
      namesIn(list).map(({ name, local }) => {
        const target = behind(resolve(dirname(path), door), name);
        return { ...target, local, file: `'./${relative(dirname(path), target.file).split(sep).join('/')}'` };
      }),
    );
  };
  return source
    .replace(STATIC, (whole, verb, list, door) =>
      rewrite(whole, door, list, (names) =>
        names.map(({ name, local, file }) => `${verb} { ${name} as ${local} } from ${file};`).join(' '),
      ),
    )
    .replace(DESTRUCTURED, (whole, list, door) =>
      rewrite(whole, door, list, (names) => {
        const taken = names.map(({ name, local }) => `{ ${name}: ${local} }`);
        return `const [${taken}] = await Promise.all([${names.map(({ file }) => `import(${file})`)}])`;
      }),
    )
    .replace(ONE_MEMBER, (whole, door, member) =>
      rewrite(whole, door, member, ([{ name, file }]) => `await import(${file})).${name}`),
    );
}
