import { spawnSync } from 'node:child_process';
import {
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readFileSync,
  renameSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { audit, openAudit, placeAudit, render, verifyAudit } from '../../src/index.ts';
import { renderExplanation } from '../../src/report/explain.ts';
import { FORMATS } from '../../src/report/render.ts';
import { SYSTEM } from '../read/stored/system.ts';
import { repository } from '../sources/git-support.ts';
import { call, MAIN } from '../support/cli.ts';
import { project } from '../support/project.ts';

const inApp = Object.fromEntries(Object.entries(SYSTEM).map(([path, text]) => [`app/${path}`, text]));
const REVIEW = JSON.stringify({ decisions: [{ verdict: 'not-memory', store: 'notes.txt', reason: 'A log.' }] });

describe('--out', () => {
  const files = {
    ...inApp,
    'app/.env': 'A=1\n',
    'app/__init__.py': '',
    'paper.tex': '\\input{intro}\n',
    'intro.tex': 'Words.\n',
    'b.review.json': REVIEW,
    'c.review.yaml': 'decisions: [',
    'outside/kept.txt': 'Kept.',
  };
  const cwd = project(files);
  symlinkSync('../outside/kept.txt', join(cwd, 'app/halo.sarif'));
  symlinkSync('../outside', join(cwd, 'app/out'));
  symlinkSync('app/README.md', join(cwd, 'readme-link'));

  test.each([
    ['read app -o app/README.md', 'halo did not write it'],
    ['read app -o app/.env', 'halo did not write it'],
    ['read app -o app/__init__.py', 'halo did not write it'],
    ['read app -o readme-link', 'halo did not write it'],
    ['read paper.tex -o intro.tex', 'halo did not write it'],
    ['read app -o app/halo.sarif', 'a link leads'],
    ['read app -o app/out/new.md', 'a link leads'],
    ['read app -f review -o b.review.json', 'your review'],
    ['read app -f review -o c.review.yaml', 'your review'],
  ])('%s is refused', async (command, cause) => {
    expect(await call(command.split(' '), { cwd })).toMatchObject({ code: 2, stderr: expect.stringContaining(cause) });
    for (const [path, text] of Object.entries(files)) expect(readFileSync(join(cwd, path), 'utf8')).toBe(text);
    expect(existsSync(join(cwd, 'outside/new.md'))).toBe(false);
  });

  test("replaces halo's own output, keeps it when the review is malformed, and spares the target in render", async () => {
    const root = project({ 'README.md': SYSTEM['README.md'] });
    const halo = async (command: string) => (await call(command.split(' '), { cwd: root })).code;
    const read = (path: string) => readFileSync(join(root, path), 'utf8');
    expect(await halo('read . -o a.json')).toBe(0);
    const first = JSON.parse(read('a.json'));
    expect(await halo('render a.json -f review -o a.review.json')).toBe(0);
    expect(await halo('read . -o a.json')).toBe(0);
    const second = read('a.json');
    expect(JSON.parse(second)).toMatchObject({ sources: first.sources, cells: first.cells });
    expect(await halo('render a.json -o README.md')).toBe(2);
    writeFileSync(join(root, 'a.review.json'), '{ "decisions": [{ "verdict": "reject" }] }');
    expect(await halo('read . -o a.json')).toBe(2);
    expect([read('a.json'), read('README.md')]).toEqual([second, SYSTEM['README.md']]);
  });

  test('output that the shell sends into the target leaves the commit as the revision', () => {
    const { root, head } = repository({ 'README.md': '# App\n' });
    const output = openSync(join(root, 'a.json'), 'w');
    spawnSync(process.execPath, [MAIN, 'read', root, '-f', 'json'], { stdio: ['ignore', output] });
    closeSync(output);
    expect(JSON.parse(readFileSync(join(root, 'a.json'), 'utf8')).sources[0].revision).toBe(head);
  });
});

describe('paths in reports', () => {
  const linkTo = (report: string, name: string) => new RegExp(`\\]\\(([^)#]*${name})#L`).exec(report)?.[1];

  test('are relative to the report, and a stored audit is verified from anywhere after its tree has moved', async () => {
    const before = project(inApp);
    mkdirSync(join(before, 'out'));
    await call(['read', join(before, 'app'), '-o', 'out/a.json'], { cwd: before });
    const root = `${before}-moved`;
    renameSync(before, root);
    const stored = await openAudit(join(root, 'out/a.json'));
    expect(await verifyAudit(stored)).toMatchObject({ problems: [], sources: [{ changed: false }] });
    expect(JSON.parse(readFileSync(join(root, 'out/a.json'), 'utf8')).sources).toMatchObject([
      { location: 'app', linkBase: '../app/' },
    ]);
    const placed = placeAudit(stored, root);
    for (const options of [...FORMATS.map((format) => ({ format })), { report: 'runtime' as const }]) {
      expect(await render(placed, options)).not.toMatch(/halo-test-|file:\/\//);
    }
    await call(['render', 'a.json', '-o', '../a.md'], { cwd: join(root, 'out') });
    expect(linkTo(readFileSync(join(root, 'a.md'), 'utf8'), 'main.py')).toBe('./app/main.py');
  });

  test("never spell the home folder's name", async () => {
    const cwd = project({ 'ann/app/main.py': SYSTEM['main.py'] });
    const launch = { cwd, env: { HOME: join(cwd, 'ann') } };
    const { stdout } = await call(['read', join(cwd, 'ann/app'), '-f', 'json'], { ...launch, cwd: project({}) });
    expect(JSON.parse(stdout).sources).toMatchObject([{ location: 'app', linkBase: '~/app/' }]);
    writeFileSync(join(cwd, 'a.json'), stdout);
    expect((await call(['verify', 'a.json'], launch)).code).toBe(0);
    const report = (await call(['render', 'a.json'], launch)).stdout;
    expect(report).toContain('`main.py:');
    expect(report).not.toMatch(/ann\/|~\/app/);
  });

  test('an audit that was printed into another folder still finds its source', async () => {
    const cwd = project(SYSTEM);
    const { stdout } = await call(['read', '.', '-f', 'json'], { cwd });
    const file = join(project({ 'a.json': stdout, 'README.md': '# Another\n' }), 'a.json');
    expect((await call(['verify', file], { cwd })).stdout).toContain('as it was audited');
  });

  test.each(['folder', 'git'])(
    'an audit with the absolute path of a %s is verified, and rendered without it',
    async (kind) => {
      const { root } = repository(SYSTEM);
      const url = pathToFileURL(root).href;
      const location = kind === 'git' ? url : root;
      const fresh = await audit(location);
      expect(fresh.sources[0].location).not.toContain('halo-test-');
      const old = JSON.stringify({ ...fresh, sources: [{ ...fresh.sources[0], location, linkBase: `${url}/` }] });
      const stored = await openAudit(join(project({ 'a.json': old }), 'a.json'));
      expect((await verifyAudit(stored)).problems).toEqual([]);
      const report = await render(placeAudit(stored, dirname(root)));
      expect(linkTo(report, 'main.py')).toBe('./project/main.py');
      expect(report).not.toContain('halo-test-');
    },
  );

  test("Codeberg is asked for a page's source in its own way", async () => {
    const result = await audit(project(SYSTEM));
    const sources = [{ ...result.sources[0], linkBase: 'https://codeberg.org/o/r/src/commit/abc/' }];
    expect(await render({ ...result, sources })).toContain('/src/commit/abc/README.md?display=source#L5');
  });
});

test('explain tells of a stored audit what it tells of its source', async () => {
  const cwd = project(inApp);
  const result = await audit(join(cwd, 'app'));
  writeFileSync(join(cwd, 'a.json'), await render(result, { format: 'json' }));
  const explained = await call(['explain', 'a.json', 'MA'], { cwd });
  expect(explained.stdout).toMatch(/^M->A .*: wired/);
  expect(explained.stdout).toBe(renderExplanation(result, 'M->A'));
  expect((await call(['explain', 'a.json', 'MA', '--include', 'src'], { cwd })).code).toBe(2);
});

test('a source that could not be read is told of on stderr', async () => {
  const cwd = project({ 'app/README.md': '# App\n', 'paper.pdf': '<!DOCTYPE html>' });
  const { code, stderr } = await call(['read', 'app', 'paper.pdf', '-f', 'row'], { cwd });
  expect({ code, stderr }).toEqual({
    code: 0,
    stderr: expect.stringMatching(/^halo: .*paper.pdf could not be read.*\n$/),
  });
});
