import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadAudit } from '../../src/audit/stored.ts';
import { diffAudits } from '../../src/index.ts';
import { LLM, notMemory, overrule, reviewFile } from '../audit/review/support.ts';
import { code } from '../support/cells.ts';
import { call } from '../support/cli.ts';
import { project } from '../support/project.ts';

function system({ load = 'recall', save = 'remember', home = 'memory', isCut = false } = {}) {
  return project({
    'llm.py': LLM,
    [`${home}.py`]: `def ${load}():\n    return open("notes.txt").read()\n\ndef ${save}(text):\n    open("notes.txt", "a").write(text)\n`,
    'main.py': `from ${home} import ${load}, ${save}\n${code`
      from llm import complete

      def main():
          question = input("> ")
          print(complete(NOTES + open("history.txt").read() + question))
          open("history.txt", "a").write(question)
          SAVE(question)

      main()`}`
      .replace('NOTES', isCut ? '""' : `${load}()`)
      .replace('SAVE', save),
  });
}

async function stored(root: string): Promise<string> {
  const file = join(project({}), 'audit.json');
  await call(['read', root, '-o', file]);
  return file;
}

const root = system();
const old = await stored(root);
const gate = (file: string, name: string) => call(['render', file, '--expect', `MA=wired:${name}`]);

test('a cut of one of two memories fails its gate alone, and leads the diff', async () => {
  const cut = await stored(system({ isCut: true }));
  expect(await gate(old, 'notes.txt')).toMatchObject({ code: 0, stderr: '' });
  expect(await gate(cut, 'history.txt')).toMatchObject({ code: 0, stderr: '' });
  expect(await gate(cut, 'notes.txt')).toMatchObject({ code: 1, stderr: expect.stringContaining('no such route') });
  const { code, stdout } = await call(['diff', old, cut, '--exit-code']);
  expect(code).toBe(1);
  expect(stdout).toMatch(/^Memories\s+notes.txt no longer reaches a model that decides \(M->A\)/);
  expect((await call(['diff', cut, old])).stdout).toContain('notes.txt now reaches');
});

test('an unknown name lists the known ones', async () => {
  const { code, stderr } = await gate(old, 'diary');
  expect(code).toBe(1);
  expect(stderr).toMatch(/The memories are (?=.*"notes.txt")(?=.*"history.txt")/);
});

const { cells, stores } = await loadAudit(old);
const notes = stores.find(({ name }) => name === 'notes.txt')?.id;
const rejections = cells
  .flatMap(({ id, evidence }) => (id === 'M->A' ? evidence : []))
  .filter((one) => one.kind === 'route' && one.from === notes)
  .map(({ id }) => ({ ...overrule('M->A'), evidence: id }));

test.each([
  ['a rejected route', rejections],
  ['a store that is not memory', [notMemory('notes.txt')]],
  ['an overruled cell', [overrule('M->A')]],
])('%s fails the gate', async (_, decisions) => {
  for (const command of [
    ['read', root],
    ['render', old],
  ]) {
    const result = await call([...command, '--review', reviewFile(decisions), '--expect', 'MA=wired:notes.txt']);
    expect(result).toMatchObject({ code: 1, stderr: expect.stringContaining('wired through "notes.txt"') });
  }
});

test('an audit of version 1 is gated and compared', async () => {
  const file = join(import.meta.dirname, '../formats/v1/audit.json');
  const name = (await loadAudit(file)).stores.find(({ use }) => use === 'memory')?.name;
  expect((await call(['render', file, '--no-review', '--expect', `MA=wired:${name}`])).code).toBe(0);
  expect(await call(['diff', file, file, '--exit-code'])).toMatchObject({ code: 0, stdout: 'No change.\n' });
});

test('renaming and moving functions gives no difference', async () => {
  const names = fc.record({
    load: fc.constantFrom('load', 'fetch_context', 'get_cached', 'f'),
    save: fc.constantFrom('save', 'log_line', 'append', 'g'),
    home: fc.constantFrom('memory', 'utils', 'storage'),
  });
  const property = fc.asyncProperty(names, async (chosen) => {
    const now = await stored(system(chosen));
    expect((await gate(now, 'notes.txt')).code).toBe(0);
    expect(await call(['diff', old, now, '--exit-code'])).toMatchObject({ code: 0, stdout: 'No change.\n' });
  });
  await fc.assert(property, { seed: 6, numRuns: 8 });
});

test('a memory that trades `record` for `outcome` is no change, and one that only loses it is', async () => {
  const files = {
    'llm.py': LLM,
    'main.py': code`
    from llm import complete

    reply = complete(open("replies.txt").read() + input())
    print(reply)
    open("replies.txt", "a").write(reply)`,
  };
  const before = await loadAudit(await stored(project(files)));
  const evidenceOf = (id) => before.cells.find((cell) => cell.id === id).evidence;
  const withEvidence = (byCell) => ({
    ...before,
    cells: before.cells.map((cell) => ({ ...cell, evidence: byCell[cell.id] ?? cell.evidence })),
  });
  expect(diffAudits(before, withEvidence({ record: [], outcome: evidenceOf('record') })).memories).toEqual([]);
  expect(diffAudits(before, withEvidence({ record: [] })).memories).toMatchObject([{ lost: ['record'] }]);
});
