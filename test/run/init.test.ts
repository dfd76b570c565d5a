import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { transformSync } from 'esbuild';
import fc from 'fast-check';
import { load } from 'js-yaml';
import { describe, expect, test, vi } from 'vitest';
import { audit } from '../../src/index.ts';
import { initCase } from '../../src/run/init/index.ts';
import { call } from '../support/cli.ts';
import { project } from '../support/project.ts';
import { init, javascript, python } from './init-support.ts';

vi.setConfig({ testTimeout: 180_000 });

const USER = '{"role": "user", "content": question}';
const SIMPLE = python(`messages = [{"role": "system", "content": f"Be brief. {notes}"}, ${USER}]`);
const caseOf = (folder: string) => load(readFileSync(join(folder, 'run.yaml'), 'utf8')) as Record<string, object>;

/** Checks by another parser, and by an audit of the patched files. */
async function expectCut(files: Record<string, string>): Promise<void> {
  for (const [path, input] of Object.entries(files)) {
    if (path.endsWith('.py'))
      execFileSync('python3', ['-c', 'import ast, sys; ast.parse(sys.stdin.buffer.read())'], { input });
    else transformSync(input, { loader: path.endsWith('.mjs') ? 'js' : 'tsx' });
  }
  const { cells } = await audit(project(files), { cache: false });
  expect(cells.filter(({ status }) => status === 'wired').map(({ id }) => id)).toEqual(['S->A']);
}

describe('the place of a cut', () => {
  test.each([
    ['an f-string', `messages = [{"role": "user", "content": f'Notes: {notes} {question}'}]`, 'notes'],
    ['a sum', 'messages = [{"role": "user", "content": "Notes: " + str(notes) + question}]', 'str(notes)'],
    ['two calls of one name', 'messages = [{"role": "user", "content": str(question) + str(notes)}]', 'str(notes)'],
    ['format', 'messages = [{"role": "user", "content": "Use {a}: {b}".format(a=notes, b=question)}]', 'notes'],
    ['a spread', `messages = [*notes[-4:], ${USER}]`, 'notes[-4:]'],
    ['extend', `messages = []\nmessages.extend(notes)\nmessages.append(${USER})`, 'notes'],
    [
      'a loop that adds to the instructions',
      `text = "Be brief."\nfor note in notes:\n    text += f"- {note['text']}"\nmessages = [{"role": "system", "content": text}, ${USER}]`,
      'notes',
    ],
    [
      'a list that is joined',
      `listed = "; ".join(f"note {n['text']}" for n in notes)\nmessages = [{"role": "system", "content": listed}, ${USER}]`,
      'listed',
    ],
    [
      'a record that also holds the question',
      'messages = [{"role": "user", "content": json.dumps({"known": notes, "asked": question})}]',
      'notes',
    ],
  ])('in Python: %s', async (_, body, code) => {
    const { emptied, patched, cells } = await init({ 'app.py': python(body) });
    expect(emptied).toEqual([code]);
    expect(cells).toMatchObject([{ off: true, uncut: [], lost: ['S->M'] }]);
    await expectCut(patched());
  });

  test.each([
    ['app.mjs', `const messages = [{ role: 'user', content: \`Notes: \${notes} \${question}\` }];`, 'notes'],
    ['app.ts', "const messages = [...(await load()), { role: 'user', content: question }];", '(await load())'],
    ['app.tsx', "const messages = [{ role: 'user', content: JSON.stringify({ notes, question }) }];", 'notes'],
    [
      'app.mjs',
      "const messages = []; for (const n of notes) messages.push({ role: 'user', content: n.text });\nmessages.push({ role: 'user', content: question });",
      'notes',
    ],
  ])('in %s: %s', async (path, body, code) => {
    const { emptied, patched } = await init({ [path]: javascript(body) });
    expect(emptied).toEqual([code]);
    await expectCut(patched());
  });

  test('a helper that serves several stores is cut at each call', async () => {
    const system = join(import.meta.dirname, '../../corpus/two-paths/assistant');
    const { cells, folder } = await initCase(system, { out: join(project({}), 'case'), cells: ['M->A'], cache: false });
    expect(
      Object.fromEntries(cells[0]?.cuts.map((cut) => [cut.name, [...cut.routes, ...cut.sharedRoutes][0]]) ?? []),
    ).toEqual({
      'ma-profile': 'ma-store-profile-jsonl-to-model-reply',
      'ma-restrictions': 'ma-store-restrictions-jsonl-to-model-reply',
      'ma-journal': 'ma-store-journal-jsonl-to-model-reply',
    });
    const names = cells[0]?.cuts.map(({ name }) => name) ?? [];
    expect(caseOf(folder).tests).toEqual([...names, names]);
  });

  test('a second path surfaces, and the route is gone only with both cuts', async () => {
    const body = `first = f"Be brief. {notes}"\nlast = f"Mind {notes[-1:]}. {question}"
messages = [{"role": "system", "content": first}, {"role": "user", "content": last}]`;
    const { cuts, emptied, patched } = await init({ 'app.py': python(body) });
    expect(emptied).toEqual(['notes', 'notes[-1:]']);
    const shared = { routes: [], sharedRoutes: ['ma-store-notes-json-to-model-answer'] };
    expect(cuts).toMatchObject([shared, shared]);
    await expectCut(patched());
  });

  test('two places on one line are one cut', async () => {
    const body = 'messages = [{"role": "user", "content": f"All {str(notes)}, last {str(notes[-1:])}. {question}"}]';
    const { cuts, emptied, patched } = await init({ 'app.py': python(body) });
    expect([cuts.length, emptied]).toEqual([1, ['str(notes)', 'str(notes[-1:])']]);
    await expectCut(patched());
  });

  test('a cell that lands in a store is cut at the write', async () => {
    const { cuts } = await init({ 'app.py': SIMPLE }, { cells: ['S->M'] });
    expect(cuts).toMatchObject([{ places: [{ line: 17, code: '[{"text": question}]' }], lost: ['M->A'] }]);
  });

  test('only the expression changes, whatever the line ends, BOM, tabs and letters', async () => {
    const note = fc.string({ unit: fc.constantFrom('é', '記', '😀', ' ', 'a'), maxLength: 6 });
    await fc.assert(
      fc.asyncProperty(note, fc.array(fc.boolean(), { minLength: 4, maxLength: 4 }), async (words, flags) => {
        const [crlf, bom, tabs, open] = flags;
        let text = `# ${words}\n${SIMPLE.replace('Be brief.', `Be brief${words}.`)}`;
        if (open) text = text.trimEnd();
        if (tabs) text = text.replaceAll('    ', '\t');
        if (crlf) text = text.replaceAll('\n', '\r\n');
        if (bom) text = `\uFEFF${text}`;
        const cut = "{(lambda v: print('halo-cut-fired: ma-notes', file=__import__('sys').stderr) or '')(notes)}";
        const { patched } = await init({ 'mön app.py': text });
        expect(patched()).toEqual({ 'mön app.py': text.replace('{notes}', cut) });
      }),
      { seed: 9, numRuns: 12 },
    );
  });
});

describe('a route with no cut', () => {
  const notebook = JSON.stringify({
    nbformat: 4,
    metadata: { kernelspec: { language: 'python' } },
    cells: [{ cell_type: 'code', source: SIMPLE }],
  });
  const chat = `from openai import OpenAI
history = []
while True:
    history.append({"role": "user", "content": input()})
    print(OpenAI().chat.completions.create(model="m", messages=history))
`;
  test.each([
    ['app.ipynb', notebook, 'app.ipynb is a notebook'],
    ['app.py', Buffer.from(`# coding: latin-1\n# café crème\n${SIMPLE}`, 'latin1'), 'app.py is not UTF-8'],
    ['app.py', chat, 'cut it at the model'],
  ])('says why: %s', async (path, content, reason) => {
    const { cells, folder, summary } = await init({ [path]: content });
    expect(cells).toMatchObject([{ cuts: [], off: false, uncut: [{ reason: expect.stringContaining(reason) }] }]);
    expect(summary.join('\n')).toContain(reason);
    expect(readFileSync(join(folder, 'run.yaml'), 'utf8')).toContain(reason);
    expect(caseOf(folder).cuts).toEqual({});
  });

  test('a cut that leaves its route in place is dropped at the limit', async () => {
    const body = `first = f"Be brief. {notes}"\nlast = f"Mind {notes}. {question}"
messages = [{"role": "system", "content": first}, {"role": "user", "content": last}]`;
    const { cells } = await init({ 'app.py': python(body) }, { maxReads: 1 });
    expect(cells).toMatchObject([{ cuts: [], uncut: [{ reason: expect.stringContaining('--max-reads') }] }]);
  });
});

describe('the folder of the case', () => {
  test('is cases/<name> by default, and cannot run before it is filled in', async () => {
    const system = project({ 'app.py': `open("ran", "w")\n${SIMPLE}` });
    const cwd = project({});
    const made = await call(['run', 'init', system, '--cell', 'M->A', '--cell', 'M->S', '--no-cache'], { cwd });
    expect(made.stdout, made.stderr).toContain('ma-notes: Empties `notes` at app.py:15.\nM->S: not wired.');
    const folder = join(cwd, 'cases/project');
    expect(readdirSync(folder).sort()).toEqual(['cuts', 'halo_adapter.py', 'inputs.yaml', 'run.yaml']);
    expect(readFileSync(join(folder, 'halo_adapter.py'), 'utf8')).toContain('app.py:1, the top level (program)');
    expect([readdirSync(system), readdirSync(cwd)]).toEqual([['app.py'], ['cases']]);
    expect(await call(['run', folder], { cwd })).toMatchObject({ code: 2, stderr: expect.stringContaining('TODO') });
  });

  test('is refused inside the system, over files, and where there is nothing to cut', async () => {
    const system = project({ 'app.py': SIMPLE });
    const other = project({ 'run.yaml': 'mine' });
    symlinkSync(system, join(other, 'link'));
    const out = join(other, 'new');
    await expect(initCase(system, { out: join(system, 'a/b') })).rejects.toThrow('inside the system');
    await expect(initCase(system, { out: join(other, 'link/case') })).rejects.toThrow('inside the system');
    await expect(initCase(system, { out: other })).rejects.toThrow('is not written over');
    await expect(initCase(join(system, 'app.py'), { out })).rejects.toThrow('is a file');
    await expect(initCase(`file://${system}`, { out })).rejects.toThrow('Clone it');
    await expect(initCase(system, { out, cells: ['M->S'], cache: false })).rejects.toThrow('are S->A, S->M, M->A');
    expect(readFileSync(join(other, 'run.yaml'), 'utf8')).toBe('mine');
    expect([readdirSync(system), existsSync(out)]).toEqual([['app.py'], false]);
  });
});
