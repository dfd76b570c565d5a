import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { runCase } from '../../src/run/run.ts';
import { ASKING, ASKS, answering, hasSandbox, played, shellSystem, smallCase } from './runner-support.ts';

const LIKING = answering("({ first }) => ({ better: first === liked ? 'first' : 'second' })");
const UNIQUE = shellSystem('mood=$(cat /proc/sys/kernel/random/uuid)');

test.each([
  ['imports', 'case/lib/taste.mjs', "import liked from './lib/taste.mjs';", hasSandbox],
  [
    'imports by a computed name',
    'case/taste.mjs',
    "const liked = (await import('./tas' + 'te.mjs')).default;",
    hasSandbox,
  ],
  ['imports from outside the case', 'taste.mjs', "import liked from '../taste.mjs';", false],
])('the pairs are judged again after a change in a file that the judge %s', async (_, path, head, sandbox) => {
  const files = { 'case/judge.mjs': `${head}\n${LIKING}`, [path]: "export default 'glad';" };
  const root = smallCase({ judge: { command: 'node judge.mjs' } }, files);
  expect((await played(root, { name: 'n', sandbox })).report.tests).toMatchObject([{ wins: 1, losses: 0 }]);
  writeFileSync(join(root, path), "export default 'flat';");
  expect((await played(root, { name: 'n', sandbox })).report.tests).toMatchObject([{ wins: 0, losses: 1 }]);
});

test('the plays are made again after a change in a file that the scripted model reads, and not before', async () => {
  const model = answering("() => ({ text: readFileSync('word.txt', 'utf8') + Math.random() })");
  const root = smallCase(
    { ...ASKS, model: { script: 'node model.mjs' } },
    {
      'case/ask.mjs': ASKING,
      'case/word.txt': 'old',
      'case/model.mjs': `import { readFileSync } from 'node:fs';\n${model}`,
    },
  );
  // The runs lie in the case's folder, and are no change of it.
  const said = async (name = 'n', replay = false) => {
    const report = await runCase(join(root, 'case'), {
      out: join(root, 'case/runs'),
      name,
      replay,
      sandbox: hasSandbox,
    });
    return report.tests[0]?.pairs[0]?.original;
  };
  const first = await said('a');
  expect([first, await said('a')]).toEqual([expect.stringMatching(/^old/), first]);
  await said();
  writeFileSync(join(root, 'case/word.txt'), 'new');
  const second = await said();
  expect([second, await said('replayed', true)]).toEqual([expect.stringMatching(/^new/), second]);
  expect(readdirSync(join(root, 'case/runs/small/n')).join()).toMatch(/arms-\w{8}\.jsonl/);
});

test('the plays are made again after a package is upgraded', async () => {
  const manifest = 'system/node_modules/@acme/mind/package.json';
  const root = smallCase({}, { 'system/app.sh': UNIQUE, [manifest]: '{"version":"1.0.0"}' });
  const first = await played(root);
  expect((await played(root)).arms).toEqual(first.arms);
  writeFileSync(join(root, manifest), '{"version":"1.0.1"}');
  expect((await played(root)).original?.outputs).not.toEqual(first.original?.outputs);
});

test.each(['report.md', 'report.html', 'run.json', 'judge.jsonl'])(
  "the user's own %s is not written over",
  async (name) => {
    const root = smallCase();
    const file = join(root, 'runs/small/n', name);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, '{"mine":true}\n');
    await expect(played(root, { name: 'n' })).rejects.toThrow(`holds ${name}, and no run.json that halo can read`);
    expect([readdirSync(dirname(file)), readFileSync(file, 'utf8')]).toEqual([[name], '{"mine":true}\n']);
  },
);

test.each(hasSandbox ? [true, false] : [false])(
  "no report holds the user's paths, with sandbox: %s",
  async (sandbox) => {
    const act = '[ $HALO_SAMPLE = 1 ] && echo "Error: $PWD/app.sh" >&2 && exit 1; mood="$mood in $PWD"';
    const root = smallCase(
      {},
      {
        'system/app.sh': shellSystem(act),
        'case/judge.mjs': answering("() => ({ better: 'tie', reason: import.meta.url })"),
      },
    );
    const file = join(root, 'case/run.yaml');
    const judge = { command: ['node', join(root, 'case/judge.mjs')] };
    writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), judge }));
    const { folder, report } = await played(root, { sandbox });
    expect(report).toMatchObject({ system: { location: 'system' }, judge: { about: 'node <case>/judge.mjs' } });
    expect(report.failures[0]?.cause).toMatch(/Error: .*app\.sh/);
    for (const format of ['json', 'md', 'html']) {
      expect(readFileSync(join(folder, `report.${format}`), 'utf8')).not.toMatch(/halo-(test|run)-/);
    }
  },
);
