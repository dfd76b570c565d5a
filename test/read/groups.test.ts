import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { audit } from '../../src/index.ts';
import { code, wired } from '../support/cells.ts';
import { run } from '../support/cli.ts';
import { project } from '../support/project.ts';
import { finds, play, quote } from './panel/panel.ts';
import { CHAT, reasons, system } from './support.ts';

const MANIFEST = 'openai\n';
/** Two small assistants fit in this, and a group holds one. */
const SMALL = { maxTraceSize: CHAT.length * 2, cache: false };

const under = (folder, files) =>
  Object.fromEntries(
    Object.entries({ 'requirements.txt': MANIFEST, ...files }).map(([path, text]) => [`${folder}/${path}`, text]),
  );
const chats = (...folders) => Object.assign({}, ...folders.map((folder) => under(folder, { 'main.py': CHAT })));
const routes = ({ cells }, cell) => cells.find(({ id }) => id === cell).evidence.filter(({ kind }) => kind === 'route');
const homes = (done, cell) => routes(done, cell).map(({ anchors }) => anchors[0].path.split('/')[0]);
const ids = ({ entries, inputs, models, stores, actions }) =>
  [...entries, ...inputs, ...models, ...stores, ...actions].map(({ id }) => id);

test('groups find what one trace finds, under ids of their own, and are listed', async () => {
  const root = project({ ...chats('a', 'a-2', 'b'), 'b/tests/test_main.py': 'x = 1\n', 'b/tool.rb': 'puts 1\n' });
  const [whole, grouped] = [await audit(root, { cache: false }), await audit(root, SMALL)];
  expect(wired(grouped)).toEqual(wired(whole));
  expect(homes(grouped, 'M->A').sort()).toEqual(['a', 'a-2', 'b']);
  expect(new Set(ids(grouped)).size).toBe(ids(grouped).length);
  for (const { from, to } of routes(grouped, 'M->A')) expect(ids(grouped)).toEqual(expect.arrayContaining([from, to]));
  expect(grouped.runtime.functions).toBe(whole.runtime.functions);
  expect(grouped.runtime.routes).toHaveLength(whole.runtime.routes.length);
  expect(grouped.coverage.code).toEqual(whole.coverage.code);
  const apart = expect.stringMatching(/^traced in group \d of 3.*a route into another group is not seen/);
  expect(reasons(grouped)).toEqual({ ...reasons(whole), 'a/': apart, 'a-2/': apart, 'b/': apart });
});

test("a group's entry that reaches a model is kept, and is the ordinary one, after 70 of another that do not", async () => {
  const script = (_, n) => [`s${n}.py`, 'if __name__ == "__main__":\n    open("log", "w").write("x")\n'];
  const scripts = Object.fromEntries(Array.from({ length: 70 }, script));
  const maxTraceSize = Object.values(scripts).join('').length + CHAT.length / 2;
  const done = await audit(project({ ...under('a', scripts), ...chats('b') }), { cache: false, maxTraceSize });
  const { routes: kept, invocation, found } = done.runtime;
  expect(reasons(done)['b/']).toContain('of 2');
  expect([kept.length, found.modelRoutes]).toEqual([60, 1]);
  expect(kept.find(({ id }) => id === invocation.route).anchor.path).toBe('b/main.py');
});

test('an id stays when other projects come, or the groups change', async () => {
  const before = await audit(project(chats('b', 'c', 'd')), SMALL);
  const after = await audit(project(chats('a', 'b', 'c', 'd', 'e')), { ...SMALL, maxTraceSize: CHAT.length * 4 });
  expect(reasons(after)['b/']).toContain('group 1 of 3');
  expect(after.models.map(({ id }) => id)).toEqual(expect.arrayContaining(before.models.map(({ id }) => id)));
});

test('the best routes of all groups come first, and a rejected one makes room', async () => {
  const root = project({ ...under('a', { 'examples/main.py': CHAT }), ...chats('b', 'c', 'd', 'e') });
  const first = await audit(root, SMALL);
  expect(homes(first, 'S->A')).toEqual(['b', 'c', 'd', 'e']);
  expect(homes(first, 'M->A')).toEqual(['b', 'c', 'd', 'e', 'a']);
  const review = join(project({}), 'review.json');
  const decision = { verdict: 'reject', cell: 'S->A', evidence: routes(first, 'S->A')[1].id, reason: 'It is unused.' };
  writeFileSync(review, JSON.stringify({ schemaVersion: 1, decisions: [decision] }));
  expect(homes(await audit(root, { ...SMALL, review }), 'S->A')).toEqual(['b', 'd', 'e', 'a']);
});

const WRITER = code`
  def keep():
      with open("shared.txt", "a") as notes:
          notes.write(input())`;
const READER = code`
  from openai import OpenAI

  earlier = open("shared.txt").read()
  OpenAI().chat.completions.create(model="gpt-4o", messages=[{"role": "user", "content": earlier}])`;
const FILLER = under('m', { 'main.py': `text = "${'x'.repeat(400)}"\n` });

test('projects that an import joins share a group, however far apart', async () => {
  const root = project({
    ...under('a', { 'main.py': `from keeper import keep\nkeep()\n${READER}` }),
    ...FILLER,
    ...under('z', { 'keeper/__init__.py': WRITER }),
  });
  const done = await audit(root, { cache: false, maxTraceSize: 500 });
  expect(wired(done)).toContain('M->A');
  expect(reasons(done)['z/']).toContain('group 1 of 2');
});

test('a file that two projects share is followed in one trace, and its loss is listed in groups', async () => {
  const root = project({
    ...under('a', { 'main.py': READER }),
    ...FILLER,
    ...under('z', { 'main.py': `${WRITER}\nkeep()\n` }),
  });
  const whole = await audit(root, { cache: false });
  expect(wired(whole)).toContain('M->A');
  expect(reasons(whole)).toEqual({});
  const grouped = await audit(root, { cache: false, maxTraceSize: 500 });
  expect(wired(grouped)).not.toContain('M->A');
  expect(reasons(grouped)['a/']).toContain('a route into another group is not seen');
});

test('a project that is too large is a gap, and the others are traced', async () => {
  const done = await audit(project({ ...chats('a'), ...under('big', system(10_000)) }), SMALL);
  expect(reasons(done)['big/']).toMatch(/^tracing stopped: the project has more than .* --include$/);
  expect(homes(done, 'M->A')).toEqual(['a']);
  expect(done.coverage.code.partial).toBe(true);

  const alone = await audit(project(system(10_000)), SMALL);
  expect(reasons(alone)).toEqual({ '.': expect.stringContaining('the project has more than') });
  expect(alone.cells.find(({ id }) => id === 'A->S').reason).toBe('not-analysed');
  await expect(audit(project({}), { maxTraceSize: 0 })).rejects.toThrow('maxTraceSize must be');
});

test('groups give the same bytes with threads, and from the cache', async () => {
  const root = project({ ...under('a', system(120_000)), ...under('b', system(120_000)) });
  const options = { maxTraceSize: 200_000, cacheDir: project({}) };
  const alone = await audit(root, { ...options, jobs: 1, cache: false });
  expect(homes(alone, 'M->A')).toEqual(['a', 'b']);
  expect(reasons(alone)['b/']).toContain('group 2 of 2');
  for (const jobs of [2, 1])
    expect(JSON.stringify(await audit(root, { ...options, jobs }))).toBe(JSON.stringify(alone));
});

test('a project that fills the heap is a gap with one job too', async () => {
  const calls = `def f():\n${'    g(h(1), [2, 3])\n'.repeat(50)}`.repeat(20);
  const root = project(Object.fromEntries(Array.from({ length: 60 }, (_, at) => [`m${at}.py`, `${calls}x = ${at}\n`])));
  const env = { NODE_OPTIONS: '--max-old-space-size=90' };
  const { stdout, code: status } = await run(['read', root, '--jobs', '1', '--no-cache', '-f', 'json'], { env });
  expect(status).toBe(0);
  expect(reasons(JSON.parse(stdout))).toEqual({ '.': 'tracing stopped: the tracer ran out of memory' });
});

test("a review's parts are fitted in the group that holds them", async () => {
  const json = { ...finds([], []), inputs: [{ at: quote('text = input()', 'b/main.py'), strike: true }] };
  const { result } = await play(project(chats('a', 'b', 'c')), () => ({ json }), { ...SMALL, reviewers: 1 });
  expect(result.declared).toMatchObject({ unplaced: [], struck: [{ part: 'input', at: { path: 'b/main.py' } }] });
  expect(result.inputs.map(({ anchor }) => anchor.path)).toEqual(['a/main.py', 'c/main.py']);
});
