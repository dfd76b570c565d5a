import { describe, expect, test } from 'vitest';
import { auditOf, cellOf, claim, denial, headline, route, site, store } from './findings.ts';

const gap = (what, bytes) => ({ source: 'SRC-1', path: 'core.zig', reason: 'not read', hides: { what, bytes } });

describe('cells', () => {
  test.each([
    ['M->A', { routes: [route('M->A')] }, 'wired reported'],
    ['M->A', { claims: [claim('M->A')] }, 'claimed reported'],
    ['M->A', { claims: [denial('M->A'), claim('M->A')] }, 'claimed reported'],
    ['M->A', { claims: [denial('M->A')] }, 'uninspected absent excluded'],
    ['M->A', {}, 'uninspected insufficient not-found'],
    ['M->A', { skipped: [gap('code', 5000)] }, 'uninspected insufficient not-analysed'],
    ['M->A', { skipped: [gap('prose', 5000)] }, 'uninspected insufficient not-analysed'],
    ['M->A', { skipped: [gap('code', 5)] }, 'uninspected insufficient not-analysed'],
    ['M->A', { skipped: [gap('prose', 5)] }, 'uninspected insufficient not-found'],
    ['record', { routes: [route('record')] }, 'wired stated'],
    ['record', { claims: [denial('record')] }, 'uninspected not_stated excluded'],
    ['later_use', { routes: [route('later_use')], claims: [claim('later_use')] }, 'wired not_stated'],
    ['later_use', { claims: [claim('later_use', { reportsRun: true })] }, 'claimed stated'],
  ])('%s, case %#', (id, findings, expected) => {
    const { status, label, reason = '' } = cellOf(auditOf(findings), id);
    expect(`${status} ${label} ${reason}`.trim()).toBe(expected);
  });

  test('routes come first, and claims stay listed', () => {
    const audit = auditOf({ claims: [denial('M->A'), claim('M->A')], routes: [route('M->A')] });
    expect(cellOf(audit, 'M->A').evidence.map(({ kind }) => kind)).toEqual(['route', 'claim', 'denial']);
  });
});

describe('mismatches', () => {
  const unread = (name, holds) => store({ name, use: 'write-only', readers: [], holds });
  const flag = { name: 'USE_NOTES', site: site(5) };

  test.each([
    [{ claims: [claim('M->A')] }, ['claimed-not-wired-m-a']],
    [{ claims: [claim('M->A')], routes: [route('M->A')] }, []],
    [{ claims: [claim('M->A')], files: { 'agent.py': '' } }, []],
    [{ claims: [claim('M->A')], skipped: [gap('code', 5000)] }, []],
    [{ claims: [denial('S->M')], routes: [route('S->M')] }, ['denied-but-wired-s-m']],
    [{ claims: [denial('S->M')] }, []],
    [{ routes: [route('S->A'), route('M->A')] }, ['wired-undocumented-m-a']],
    [{ routes: [route('M->A')], skipped: [gap('prose', 5000)] }, []],
    [{ stores: [unread('memory.txt', ['sensed'])] }, ['written-never-read-memory-txt']],
    [{ stores: [unread('memory.txt', [])] }, []],
    [{ stores: [unread('log.txt', ['sensed'])] }, []],
    [{ routes: [route('S->A', { flag })] }, ['off-by-default-use-notes']],
    [{ headlines: [headline(), headline()] }, ['headline-without-route-self-improving']],
    [{ headlines: [headline()], routes: [route('revision')], claims: [claim('revision')] }, []],
  ])('case %#', (findings, ids) => {
    expect(auditOf(findings).mismatches.map(({ id }) => id)).toEqual(ids);
  });
});

describe('level', () => {
  const routes = (...cells) => cells.map((cell) => route(cell));
  const all = routes('M->A', 'A->M', 'attribution', 'revision', 'later_use');
  const unrequested = [site(1)];

  test.each([
    [0, { claims: [claim('M->A')] }],
    [0, { routes: all, stores: [store({ lifetime: 'session' })], unrequested }],
    [1, { routes: routes('A->M') }],
    [2, { routes: all, approvals: [site(5)] }],
    [3, { routes: routes('M->A', 'attribution'), unrequested }],
    [4, { routes: all, unrequested }],
    [5, { routes: all, unrequested, approvals: [site(5)] }],
  ])('is at least L%i, case %#', (atLeast, findings) => {
    const { level } = auditOf(findings);
    expect(level.atLeast).toBe(atLeast);
    expect(level.next).toBe(level.conditions[atLeast]?.needs);
  });
});
