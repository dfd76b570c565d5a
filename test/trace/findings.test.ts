import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { traceFindings } from '../../src/audit/schema/trace.ts';
import { judgeAgent, judgeTrace } from '../../src/trace/findings/index.ts';
import { openLedger } from '../../src/trace/ledger/index.ts';
import { project } from '../support/project.ts';

const observed = ({ cells }) => cells.flatMap(({ id, observed }) => (observed ? id : [])).sort();
const numbered = (events) =>
  events.map((it, at) => ({ id: `e${at + 1}`, session: 'a', summary: 'x', uses: [], ...it }));

test('each trace of the corpus gives its cells and level, from a ledger too', async () => {
  const lines = readFileSync(new URL('../../corpus/traces.jsonl', import.meta.url), 'utf8')
    .trim()
    .split('\n');
  expect(lines).toHaveLength(60);
  const root = project({});
  for (const [at, trace] of lines.map((line) => JSON.parse(line)).entries()) {
    const ledger = await openLedger(join(root, `${at}`), { create: true });
    for (const event of trace.events) ledger.append(event, { agent: 'ada', session: '' });
    const findings = judgeAgent(ledger, 'ada');
    expect([observed(traceFindings.parse(findings)), findings.level]).toEqual([trace.observed.sort(), trace.level]);
    expect(judgeTrace(ledger.events({}), { agent: 'ada' })).toEqual(findings);
    ledger.close();
  }
}, 60_000);

/** The rules as they read, with every chain walked anew. Each gives all the links that show it. */
function reference(events, session) {
  const MODULE = { observe: 'S', outcome: 'S', remember: 'M', recall: 'M', act: 'A' };
  const uses = (event) => events.filter(({ id }) => event.uses.includes(id));
  const rests = (event) => [...new Set(uses(event).flatMap((used) => [used, ...rests(used)]))];
  const judged = events.filter((event) => session === undefined || event.session === session);
  const pairs = (reach, holds) =>
    judged.flatMap((to) => reach(to).flatMap((from) => (holds(from, to) ? `${from.id}>${to.id}` : [])));
  const single = (holds) => judged.filter(holds).map(({ id }) => `>${id}`);
  const own = (event) => event.kind === 'revise' && event.made_by === 'agent';
  const recalled = (from, to) => from.kind === 'remember' && from.session !== to.session;
  const cells = {
    record: pairs(uses, (from, to) => from.kind === 'act' && to.kind === 'remember'),
    outcome: pairs(uses, (from, to) => from.kind === 'outcome' && to.kind === 'remember'),
    attribution: pairs(rests, (from, to) => from.kind === 'outcome' && ['act', 'revise'].includes(to.kind)),
    revision: single(own),
    later_use: pairs(rests, (from, to) => own(from) && to.kind === 'act'),
  };
  for (const id of ['S->A', 'S->M', 'M->A', 'A->S', 'M->S', 'A->M']) {
    cells[id] = pairs(uses, (from, to) => to.kind !== 'recall' && `${MODULE[from.kind]}->${MODULE[to.kind]}` === id);
  }
  const conditions = [
    pairs(rests, recalled).length,
    pairs(rests, (from, to) => recalled(from, to) && ['act', 'observe', 'outcome'].includes(to.kind)).length,
    single(({ kind, trigger }) => kind === 'act' && trigger === 'self').length,
    cells.attribution.length && cells['A->S'].length + cells['A->M'].length,
    pairs(rests, (from, to) => own(from) && from.governance !== 'none' && to.kind === 'act').length,
  ].map(Boolean);
  const prompted = (event) => own(event) && rests(event).some(({ kind }) => kind === 'outcome');
  const loops = pairs(rests, (from, to) => prompted(from) && to.kind === 'act');
  return { cells, conditions, loops, level: judged.length > 0 ? [...conditions, false].indexOf(false) : null };
}

test('random traces agree with a naive reading of the rules', () => {
  const event = fc.record({
    kind: fc.constantFrom('observe', 'outcome', 'remember', 'recall', 'act', 'revise'),
    session: fc.constantFrom('a', 'b', 'c'),
    back: fc.array(fc.integer({ min: 1, max: 5 }), { maxLength: 3 }),
    guessed: fc.boolean(),
    trigger: fc.constantFrom('request', 'self'),
    made_by: fc.constantFrom('agent', 'user'),
    governance: fc.constantFrom('approved', 'bounded', 'none'),
  });
  const traces = fc.array(event, { maxLength: 18, size: 'max' });
  const property = fc.property(traces, fc.constantFrom(undefined, 'a'), (drawn, session) => {
    const events = numbered(drawn).map((it, at) => {
      const uses = it.back.filter((back) => back <= at).map((back) => `e${at + 1 - back}`);
      return { ...it, uses, inferred: it.guessed ? uses.slice(0, 1) : [] };
    });
    const expected = reference(events, session);
    const findings = judgeTrace(events, { agent: 'ada', session });
    expect([findings.level, findings.conditions.map(({ holds }) => holds)]).toEqual([
      expected.level,
      expected.conditions,
    ]);
    for (const { id, observed, links } of findings.cells) {
      expect([observed, links.length > 0]).toEqual(Array(2).fill(expected.cells[id].length > 0));
      expect(links.length).toBeLessThan(4);
      for (const { from, to } of links) expect(expected.cells[id]).toContain(`${from?.id ?? ''}>${to.id}`);
    }
    const [revision, act] = findings.chain.slice(-2);
    expect(expected.loops.includes(`${revision?.id}>${act?.id}`)).toBe(expected.loops.length > 0);
  });
  fc.assert(property, { seed: 8, numRuns: 600 });
}, 60_000);

test('a deep chain is followed, and one inferred link marks what rests on it', () => {
  const middle = Array.from({ length: 50_000 }, (_, at) => ({ kind: 'recall', uses: [`e${at + 1}`] }));
  const first = (inferred) => {
    const events = numbered([{ kind: 'remember' }, ...middle, { kind: 'act', session: 'b', uses: ['e50001'] }]);
    events[9].inferred = inferred;
    return judgeTrace(events, { agent: 'ada' }).conditions[1].links[0];
  };
  expect(first(['e9'])).toMatchObject({ from: { id: 'e1' }, to: { id: 'e50002' }, inferred: true });
  expect(first([])).not.toHaveProperty('inferred');
});
