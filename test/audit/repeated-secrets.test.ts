import { expect, test, vi } from 'vitest';
import { CELLS } from '../../src/core/cells.ts';
import { audit, renderHtml, renderJson, renderMarkdown } from '../../src/index.ts';
import { renderExplanation } from '../../src/report/explain.ts';
import { renderReview } from '../../src/report/review.ts';
import { renderRuntime } from '../../src/report/runtime/index.ts';
import { renderSarif } from '../../src/report/sarif/index.ts';
import { renderSummary } from '../../src/report/summary.ts';
import { code, TIMEOUT } from '../support/cells.ts';
import { project } from '../support/project.ts';
import { AGENT, auditOf, cellOf, route, step } from './findings.ts';

vi.setConfig({ testTimeout: TIMEOUT });

const SECRET = 'q7Zx2LmP9vRt4KcW8nYb3HsD6jFg1AeU';
/** An id keeps only the letters of a name, in lower case and with hyphens. */
const letters = (text) => text.toLowerCase().replace(/[^a-z]/g, '');

function leaks(result) {
  const formats = [renderJson, renderMarkdown, renderHtml, renderSarif, renderSummary, renderReview, renderRuntime];
  const texts = [...formats.map((render) => render(result)), ...CELLS.map((id) => renderExplanation(result, id))];
  return texts
    .flatMap((text) => text.split('\n'))
    .filter((line) => letters(line).includes(letters(SECRET).slice(0, 9)));
}

const assistant = (head, path, name = 'reply') => code`
  from openai import OpenAI
  ${head}

  def ${name}():
      question = input("> ")
      notes = open(${path}).read()
      answer = OpenAI().responses.create(model="gpt-4o", input=notes + question)
      open(${path}, "a").write(question)
      print(answer.output_text)

  ${name}()`;
const DEFINED = `TOKEN = "${SECRET}"`;
const PATH = `"notes-${SECRET}.txt"`;

test.each([
  ['the name of a store', { 'main.py': assistant(DEFINED, PATH) }],
  ['the name of a function', { 'main.py': assistant(DEFINED, '"notes.txt"', `reply_${SECRET}`) }],
  [
    'a name that another file uses',
    { 'config.py': `${DEFINED}\nNOTES = ${PATH}\n`, 'main.py': assistant('from config import NOTES', 'NOTES') },
  ],
  [
    'a heading',
    {
      'main.py': assistant('', '"notes.txt"'),
      'README.md': `# Pal\n\n    ${DEFINED}\n\n## Account ${SECRET}\n\nPal remembers what you told it across sessions.\n`,
    },
  ],
])('no format holds a secret that is repeated in %s', async (_, files) => {
  const result = await audit(project(files));
  expect(result.runtime).toBeDefined();
  expect(leaks(result)).toEqual([]);
  expect(renderJson(result)).toContain('[redacted]');
  const [{ from, to }] = cellOf(result, 'M->A').evidence;
  expect([from, to]).toEqual([result.stores[0].id, result.models[0].id]);
});

test('no format holds a secret that is repeated in the heading over a rubric’s claim', async () => {
  const claim = 'Every change to its skills is versioned, and the user can roll it back.';
  const readme = `# Pal\n\nPal is an AI agent.\n\n    ${DEFINED}\n\n## Account ${SECRET}\n\n${claim}\n`;
  const result = await audit(project({ 'README.md': readme }), { rubric: ['safeguards'] });
  const [{ section }] = result.rubrics[0].items.flatMap(({ evidence }) => evidence);
  expect(section).toContain('Account [redacted]');
  expect(leaks(result)).toEqual([]);
});

test('a note keeps no secret that was cut short or put in lower case', () => {
  const steps = [step(3, `selects \`id = ${SECRET.slice(0, 20)}…\``), step(4, `reads \`${SECRET.toLowerCase()}\``)];
  const result = auditOf({ files: { 'agent.py': AGENT + DEFINED }, routes: [route('M->A', { steps })] });
  expect(cellOf(result, 'M->A').evidence[0].anchors.map(({ note }) => note)).toEqual([
    'selects `id = [redacted]…`',
    'reads `[redacted]`',
  ]);
});
