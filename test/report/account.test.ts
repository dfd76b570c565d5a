import { describe, expect, test } from 'vitest';
import { render } from '../../src/index.ts';
import { auditFiles, code, TIMEOUT } from '../support/cells.ts';

const ABOUT = 'Heron is a self-improving AI assistant for gardeners.';
const RESULT = 'On the PlantQA benchmark, accuracy rose from 41% to 63%.';
const HANDED = 'The plan is given to a coding agent, which rewrites the prompts of the assistant to fix its mistakes.';
const README = `# Heron\n\nStar us if you like it.\n\n${ABOUT}\n\n${HANDED}\n\n## Results\n\n${RESULT}\n\n## Setup\n\nSet the zoom to 50%.\n`;
const AGENT = code`
  from llm import complete

  def advise(question):
      notes = open("memory/notes.md").read()
      answer = complete(notes + question)
      open("memory/notes.md", "a").write(question + answer)
      open("plan.md", "w").write(answer)
      print(answer)

  advise(input())`;
const FILES = { 'README.md': README, 'main.py': AGENT, 'plantqa/score.py': 'print(1)\n' };

const reportOn = async (files, options) => render(await auditFiles(files), options);
const section = (report, title) => report.split(`\n## ${title}\n`)[1].split('\n## ')[0];

describe('the report for a colleague', { timeout: TIMEOUT }, () => {
  test("opens with the system's own sentence, and then its loop", async () => {
    const [, about, loop] = (await reportOn(FILES)).split('\n# ')[1].split('\n\n');
    expect(about).toContain(`“${ABOUT}”`);
    expect(loop).toContain('The file `notes.md` keeps input and model output across sessions, and is read back');
    expect(loop).toContain('go to a person or another program through `print` in `advise`, and as `plan.md`');
  });

  test('sets a reported result beside what the repository holds for it', async () => {
    const held = section(await reportOn(FILES), 'System-claim versus route comparison');
    expect(held).toMatch(
      /41% to 63%.*reported operation.*no file of results was found.*`plantqa\/` may hold its evaluation code/,
    );
    expect(held).not.toContain('zoom');
    const bare = await reportOn({ 'README.md': README, 'main.py': AGENT, 'results/run.csv': 'a,b\n' });
    expect(bare).toContain('No evaluation code was found, and `results/run.csv` may hold results');
  });

  test('takes a file that is handed over for no unread store', async () => {
    const report = await reportOn(FILES);
    expect(section(report, 'Bounded conclusion')).toMatch(/`plan.md` is written .* and leaves the boundary/);
    expect(report).not.toContain('never read');
  });

  test('has each quote once', async () => {
    const report = await reportOn(FILES);
    for (const quote of [ABOUT, RESULT, HANDED, '.write(question + answer)'])
      expect(report.split(quote)).toHaveLength(2);
  });

  test('stays under 45 KB with many memories, and has them all when full', async () => {
    const names = Array.from({ length: 40 }, (_, at) => `memory/notes_${'abcdefgh'[at % 8]}${at}.md`);
    const lines = names.map((name) => `open("${name}", "a").write(complete(open("${name}").read() + input()))`);
    const result = await auditFiles({ 'main.py': ['from llm import complete', ...lines].join('\n') });
    const [short, full] = [await render(result), await render(result, { full: true })];
    const routes = result.cells.flatMap(({ evidence }) => evidence).filter(({ kind }) => kind === 'route');
    expect([Buffer.byteLength(short) <= 45_000, Buffer.byteLength(full) > 45_000]).toEqual([true, true]);
    expect(routes.filter(({ id }) => !full.includes(id))).toEqual([]);
    const linkBase = `https://forge.example/${'long/'.repeat(600)}`;
    const tight = await render({ ...result, sources: result.sources.map((source) => ({ ...source, linkBase })) });
    const [before, ledger, after] = tight.split(/## (?:Epistemic-object inventory|System-claim versus)/);
    expect([before, ledger, after].map((part) => part.includes(linkBase))).toEqual([true, false, true]);
    expect(ledger).toMatch(/ `main\.py:\d+`/);
  });

  test('a scrap on a page about one part denies nothing', async () => {
    const page = '# The sandbox of the assistant\n\nIt keeps no memory.\n';
    expect((await auditFiles({ ...FILES, 'box/README.md': page })).mismatches.map(({ kind }) => kind)).not.toContain(
      'denied-but-wired',
    );
  });
});
