import fc from 'fast-check';
import { expect, test } from 'vitest';
import { auditOf, cellOf, claim, route, site, step } from './findings.ts';

const cite = (text, start, end) => {
  const audit = auditOf({ files: { 'x.py': text }, routes: [route('S->A', { steps: [site(start, end, 'x.py')] })] });
  return cellOf(audit, 'S->A').evidence[0]?.anchors[0];
};

test('a step is quoted from its lines, with its symbol and note', () => {
  const audit = auditOf({ routes: [route('S->A', { steps: [step(2, '`question` is typed')] })] });
  expect(cellOf(audit, 'S->A').evidence[0].anchors).toEqual([
    { ...site(2), quote: '    question = input("> ")', note: '`question` is typed' },
  ]);
});

test.each([
  ['past the end', site(99)],
  ['before the start', site(0)],
  ['reversed', site(4, 2)],
  ['blank', site(8)],
  ['in no file', site(1, 1, 'gone.py')],
])('a route with one step %s is dropped whole', (_, bad) => {
  const audit = auditOf({ routes: [route('S->A', { steps: [step(2), bad, step(4)] })] });
  expect(cellOf(audit, 'S->A')).toMatchObject({ status: 'uninspected', evidence: [] });
  expect(audit.coverage.dropped).toEqual({ routes: 1, claims: 0, anchors: 1 });
});

test('a long route keeps both ends', () => {
  const steps = [2, 3, 3, 3, 3, 3, 3, 3, 3, 4].map((line) => step(line));
  const [found] = cellOf(auditOf({ routes: [route('S->A', { steps })] }), 'S->A').evidence;
  expect(found.anchors.map(({ startLine }) => startLine)).toEqual([2, 3, 3, 3, 3, 3, 3, 4]);
  expect(found.omittedSteps).toBe(2);
});

test('a long span or line is cut, never through a character', () => {
  expect(cite('x\n'.repeat(30), 2, 25)).toMatchObject({ startLine: 2, endLine: 12, shortened: true });
  expect(cite(`x${'😀'.repeat(900)}`, 1, 1).quote).toBe(`x${'😀'.repeat(349)}`);
});

test('any quote stands in its lines, and they are fewer than twelve', () => {
  const lines = fc.array(fc.string({ unit: fc.constantFrom('a', ' ', '\t', '記', '😀'), maxLength: 200, size: 'max' }));
  fc.assert(
    fc.property(lines, fc.nat(3), fc.nat(14), (rest, from, length) => {
      const all = ['a', 'b', 'c', 'd', ...rest, ...rest];
      const anchor = cite(all.join('\n'), from + 1, Math.min(all.length, from + 1 + length));
      expect(anchor.endLine - anchor.startLine).toBeLessThan(11);
      expect(all.slice(anchor.startLine - 1, anchor.endLine).join('\n')).toContain(anchor.quote);
    }),
    { seed: 1 },
  );
});

test('a claim stands whatever its white space, and is narrowed to its lines', () => {
  const audit = auditOf({ claims: [claim('M->A', { startLine: 1, endLine: 6 })] });
  expect(cellOf(audit, 'M->A').evidence[0].anchors).toEqual([
    { source: 'SRC-1', path: 'README.md', startLine: 3, endLine: 4, quote: 'Pal recalls your notes when it answers.' },
  ]);
});

test.each([{ quote: 'Pal recalls everything.' }, { quote: ' ' }, { startLine: 5, endLine: 6 }])(
  'a claim with %o is dropped',
  (fault) => {
    const audit = auditOf({ claims: [claim('M->A', fault)] });
    expect(cellOf(audit, 'M->A').status).toBe('uninspected');
    expect(audit.coverage.dropped.claims).toBe(1);
  },
);

test("a claim's id stays when its lines move", () => {
  const id = (text, line) => {
    const claims = [claim('M->A', { startLine: line, endLine: line, quote: 'It recalls.' })];
    return cellOf(auditOf({ files: { 'README.md': text }, claims }), 'M->A').evidence[0].id;
  };
  expect(id('# New\n\nIt recalls.', 3)).toBe(id('It recalls.', 1));
});

test.each(['q7Zp2Lx9Vb4Nk8Rt3Wm6', 'qZpLxVbNkRtWmYcHdJfG'])('a bare repeat of the secret %s is hidden', (secret) => {
  const files = { 'x.py': `connect("${secret}")\napi_key = "${secret}"\n` };
  const steps = [{ ...site(1, 1, 'x.py'), note: `\`${secret}\` is read` }];
  const [anchor] = cellOf(auditOf({ files, routes: [route('S->A', { steps })] }), 'S->A').evidence[0].anchors;
  expect(anchor).toMatchObject({ quote: 'connect("[redacted]")', note: '`[redacted]` is read' });
  expect(cite(`connect("${secret}")`, 1, 1).quote).toContain(secret);
});

test('a password that is also a word is hidden only where it is a password', () => {
  expect(cite('url = "db://me:postgres@host"\nimport postgres', 1, 2).quote).toBe(
    'url = "db://me:[redacted]@host"\nimport postgres',
  );
});
