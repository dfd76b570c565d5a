/** Each folder may import only those before it, and only through their `index.ts`. */
const FOLDERS = 'core sources code flow claims audit report trace read survey run cli'.split(' ');

const direction = FOLDERS.map((folder, depth) => ({
  name: `direction-${folder}`,
  severity: 'error',
  from: { path: `^src/${folder}/` },
  to: { path: '^src/', pathNot: `^src/(${FOLDERS.slice(0, depth + 1).join('|')})/` },
}));

export default {
  forbidden: [
    ...direction,
    {
      name: 'only-door',
      severity: 'error',
      from: { path: '^src/([^/]+)' },
      to: { path: '^src/[^/]+/', pathNot: ['^src/$1/', '^src/[^/]+/index\\.ts$'] },
    },
    { name: 'no-circles', severity: 'error', from: {}, to: { circular: true } },
    { name: 'twelve-folders', severity: 'error', from: { path: `^src/(?!(${FOLDERS.join('|')})/)[^/]+/` }, to: {} },
    { name: 'library-without-cli', severity: 'error', from: { path: '^src/index\\.ts$' }, to: { path: '^src/cli/' } },
    { name: 'only-shipped-code', severity: 'error', from: { path: '^src/' }, to: { path: '^(test|tools|corpus)/' } },
  ],
  options: { doNotFollow: { path: 'node_modules' }, tsPreCompilationDeps: true },
};
