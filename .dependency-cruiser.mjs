/** Each layer may import those before it. Folders in one layer may not import each other. */
const LAYERS = [
  ['core'],
  ['cache'],
  ['parse', 'documents'],
  ['sources'],
  ['catalogue'],
  ['claims', 'flow', 'model'],
  ['audit'],
  ['review', 'report', 'rubrics', 'user-review'],
  ['trace'],
  ['read'],
  ['table'],
  ['survey', 'stored', 'run'],
  ['cli'],
];

const direction = LAYERS.flatMap((layer, depth) =>
  layer.map((folder) => ({
    name: `direction-${folder}`,
    comment: 'Imports go one way. A new folder needs a place in LAYERS.',
    severity: 'error',
    from: { path: `^src/${folder}/` },
    to: {
      path: '^src/',
      pathNot: [
        `^src/(${[folder, ...LAYERS.slice(0, depth).flat()].join('|')})/`,
        ...(folder === 'cli' ? ['^src/index\\.ts$'] : []),
      ],
    },
  })),
);

export default {
  forbidden: [
    ...direction,
    { name: 'library-without-cli', severity: 'error', from: { path: '^src/index\\.ts$' }, to: { path: '^src/cli/' } },
    { name: 'only-shipped-code', severity: 'error', from: { path: '^src/' }, to: { path: '^(test|tools|corpus)/' } },
  ],
  options: { doNotFollow: { path: 'node_modules' }, tsPreCompilationDeps: true },
};
