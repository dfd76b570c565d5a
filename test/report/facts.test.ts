import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { renderMarkdown } from '../../src/index.ts';
import { renderExplanation } from '../../src/report/explain.ts';
import { anchorUrl } from '../../src/report/links.ts';
import { renderSummary } from '../../src/report/summary.ts';
import { auditOf, cellOf, claim, route } from '../audit/findings.ts';
import { auditFiles, edit, py, TIMEOUT } from '../support/cells.ts';
import { nodesOf, textOf } from './parse-back.ts';

const CHAT = py`
  from llm import complete

  class Chat:
      def __init__(self):
          self.turns = []
          self.drafts = []

      def forget(self):
          self.turns.clear()

      def ask(self, question, keep):
          recent = self.turns[-5:]
          answer = complete(str(recent) + question)
          if len(answer) > 900:
              raise ValueError("too long")
          if keep:
              self.turns.append({"asked": question, "answered": answer})
          return answer

  chat = Chat()
  while True:
      line = input("> ")
      if line == "/new":
          chat.forget()
      print(chat.ask(line, line != "?"))`;

const NOTES = py`
  import sqlite3
  from llm import complete

  db = sqlite3.connect("notes.db")
  while True:
      line = input("> ")
      rows = db.execute("SELECT body FROM notes ORDER BY at LIMIT 3").fetchall()
      print(complete(str(rows) + line))
      db.execute("INSERT INTO notes (body, at) VALUES (?, 0)", (line,))
      db.execute("DELETE FROM notes WHERE at < 0")`;

const reportOn = async (files) => renderMarkdown(await auditFiles(files));
const declared = (report) =>
  nodesOf(report)
    .filter(({ type, depth }) => type === 'heading' && depth === 4)
    .map(textOf);

describe('fields from the code', { timeout: TIMEOUT }, () => {
  test.each([
    ['a slice', CHAT, /Selection predicate: a slice is taken: `recent = /, ['self.turns[-5:]', 'self.turns']],
    ['a clearing', CHAT, /`clear` takes content out in `Chat.forget`/, ['self.turns.clear', 'self.drafts.clear']],
    [
      'a refusal',
      CHAT,
      /error is raised if the test in `if len\(answer\) > 900:` holds/,
      ['len(answer)', 'len(chat.drafts)'],
    ],
    ['a bare condition', CHAT, /lands only if `keep` is truthy \(\[`main.py:17`/, ['if keep:', 'if not keep:']],
    ['the keys kept', CHAT, /as `asked` and `answered`/, ['"asked"', '"said"']],
    ['a query', NOTES, /the query has `ORDER BY at LIMIT 3`/, [' ORDER BY at LIMIT 3', '']],
    ['a deletion', NOTES, /a statement deletes rows/, ['DELETE FROM notes', 'DELETE FROM logs']],
  ])('%s is told, and its near miss is not', async (_, files, told, cut) => {
    expect(await reportOn(files)).toMatch(told);
    expect(await reportOn(edit(files, cut))).not.toMatch(told);
  });

  test('what builds on the old content does not replace it', async () => {
    const assigning = (value) => reportOn(edit(CHAT, ['self.turns.clear()', `self.turns = ${value}`]));
    expect(await assigning('self.turns[-2:]')).toContain('it is cut down');
    expect(await assigning('self.turns + ["new"]')).not.toMatch(/cut down|assigned anew|emptied/);
  });

  test('every cited id is declared once, and stays when lines move', async () => {
    const report = await reportOn(CHAT);
    const ids = declared(report);
    expect(ids.length).toBeGreaterThan(3);
    expect(ids.toSorted()).toEqual([...new Set(report.match(/EPI-[A-Z]{3}-[\w-]+/g))].sort());
    expect(declared(await reportOn({ 'main.py': `# A chat.\n\n\n${CHAT['main.py']}` }))).toEqual(ids);
  });
});

describe("the user's marks", () => {
  const audit = auditOf({ routes: [route('S->A')], claims: [claim('M->S')] });
  const [traced] = cellOf(audit, 'S->A').evidence;
  const added = { ...traced, id: 'mine', basis: 'user', from: 'user', to: 'user' };
  const cell = Object.assign(cellOf(audit, 'outcome'), { status: 'wired', label: 'stated', reason: undefined });
  cell.evidence.push({ ...added, user: { verdict: 'add', reason: 'seen | by <b>me' } });
  traced.user = { verdict: 'accept', reason: 'checked' };
  cellOf(audit, 'M->S').evidence[0].user = { verdict: 'accept', reason: 'meant' };
  const before = { id: 'outcome', status: 'uninspected', label: 'not_stated', reason: 'not-found' };
  audit.userReview = { decisions: [], changed: [before] };

  test('stand in the report, and an added route is not told as traced', () => {
    const nodes = nodesOf(renderMarkdown(audit));
    const page = nodes.map(textOf).join('\n');
    expect(page).toContain('Architectural status: implemented; added by the user‡: “seen | by <b>me”');
    expect(page).toContain('Implementation conclusion status: wired; accepted by the user‡: “checked”');
    expect(page).toContain('claims M->S; accepted by the user‡: “meant”');
    expect(page).toContain("Before the user's review: uninspected (not found).");
    expect(page).toContain('The code has routes by which input reaches the decision (S->A).');
    expect(page).toContain('Implemented force: uninspected');
  });

  test('stand in the terminal', () => {
    expect(renderSummary(audit)).toMatch(/S->A +wired +agent\.py:4‡\n.*outcome +wired‡ +agent\.py:4\n/s);
    expect(renderExplanation(audit, 'outcome')).toContain('Route 1 of 1: not traced, added by the user‡');
    expect(renderExplanation(audit, 'S->A')).toContain('Accepted by the user‡: “checked”');
  });
});

test('the boundary names the variant and the scope, and the terminal the rubrics', () => {
  const item = (id, status) => ({ id, status, title: id, question: '?', evidence: [] });
  const audit = {
    ...auditOf({ system: { variant: { id: 'pal-lite', configuration: 'no notes' } } }),
    scope: { exclude: ['demo'] },
    rubrics: [{ id: 'safe', title: 'Safeguards', items: [item('cap', 'wired'), item('undo', 'claimed')] }],
  };
  expect(renderMarkdown(audit)).toContain('Variant: `pal-lite`; no notes\n\nNarrowed: without the paths `demo`.');
  expect(renderSummary(audit)).toContain('Safeguards:\n  wired: cap\n  claimed: undo\n');
});

test("a site's link names the quote's own words, with nothing that ends a link or a fragment's part", () => {
  const audit = auditOf({ source: { kind: 'site', linkBase: 'https://example.org/' } });
  const word = fc.stringMatching(/^[a-z][a-z,&()%é"-]{0,6}$/);
  const property = fc.property(fc.array(word, { minLength: 1, maxLength: 14 }), (words) => {
    const quote = words.join(' ');
    const url = anchorUrl(audit, { source: 'SRC-1', path: 'docs', startLine: 1, endLine: 1, quote });
    const [page, fragment] = url.split('#:~:text=');
    const ends = fragment.split(',').map(decodeURIComponent);
    expect([page, quote.startsWith(ends[0]), quote.endsWith(ends.at(-1))]).toEqual([
      'https://example.org/docs',
      true,
      true,
    ]);
    expect(fragment).toMatch(/^[\w.%]+(,[\w.%]+)?$/);
  });
  fc.assert(property, { seed: 6, numRuns: 50 });
});
