import { describe, expect, test } from 'vitest';
import { auditFiles, CHAT, type Files, TIMEOUT, wired } from '../../support/cells.ts';
import { CHAT_NODES, CHAT_WIRES, DIFY_CHAT, json, type N8nNode, n8n } from './workflows-exports.ts';

const chat = n8n(CHAT_NODES, CHAT_WIRES);
const saved = JSON.stringify(chat, null, 2);
const PADDING = 'x'.repeat(300_000);

describe('exports of workflows', { timeout: TIMEOUT }, () => {
  test.each<[string, Files]>([
    ['a byte-order mark and CRLF', { 'flow.json': `\uFEFF${saved.replaceAll('\n', '\r\n')}` }],
    ['one line', { 'flow.json': JSON.stringify(chat) }],
    ['notes below', { 'flow.json': `${saved}\nImport this first.` }],
    ['a list', json([chat, chat])],
    ['a wrapper', json({ workflow: { id: 1, workflow: chat } })],
    ['much pinned data', json({ pinData: PADDING, ...chat })],
    ['YAML with CRLF', { 'app.yml': `\uFEFF${DIFY_CHAT.replaceAll('\n', '\r\n')}` }],
  ])('%s', async (_, files) => {
    const result = await auditFiles(files);
    expect(wired(result)).toEqual(CHAT);
    expect(result.coverage.code.analysedBytes).toBeGreaterThan(0);
    expect(result.doubts.filter(({ ground }) => ground === 'not-traced')).toEqual([]);
  });

  test('a large graph that is no workflow stays a data set', async () => {
    const { coverage } = await auditFiles({ ...json({ nodes: [PADDING], edges: [] }), 'app.yml': DIFY_CHAT });
    expect(coverage.skipped).toMatchObject([{ path: 'flow.json', reason: 'data set or log' }]);
  });

  test('one that does not parse hides code', async () => {
    const { coverage } = await auditFiles({ 'flow.json': saved.slice(0, -20), 'app.yml': DIFY_CHAT });
    expect(coverage.skipped).toMatchObject([{ path: 'flow.json', hides: 'code' }]);
  });

  test.each([
    ['noOp', true],
    ['code', false],
    ['acmeVault', false],
  ])('with a node of type %s, a claim of memory is contradicted: %s', async (type, isAccused) => {
    const nodes: N8nNode[] = [...CHAT_NODES.slice(0, 2), ['Prepare', type, { text: '={{ $json.chatInput }}' }]];
    const { mismatches } = await auditFiles({
      'README.md': '# Pal\n\nPal is an AI assistant. It remembers your past conversations and uses them to answer.\n',
      ...json(
        n8n(nodes, [
          ['Chat', 'Prepare'],
          ['Prepare', 'Helper'],
        ]),
      ),
    });
    expect(mismatches.some(({ kind }) => kind === 'claimed-not-wired')).toBe(isAccused);
  });

  test.each([
    ['scheduleTrigger', 3],
    ['manualTrigger', 2],
  ])('a run from %s is at level %s', async (type, level) => {
    const nodes: N8nNode[] = [...CHAT_NODES.with(2, ['Recent turns', 'memoryPostgresChat']), ['Morning', type]];
    const result = await auditFiles(json(n8n(nodes, [...CHAT_WIRES, ['Morning', 'Helper']])));
    expect(result.level.atLeast).toBe(level);
  });

  test('the order of nodes decides nothing, and no value in any place makes an audit fail', async () => {
    let seed = 7;
    const below = (bound: number): number => {
      seed = (seed * 48_271) % 2_147_483_647;
      return seed % bound;
    };
    const odd = [null, 0, '', [], {}, [[null]], 'Helper', '__proto__', '{"connections": "n8n-nodes-base.'];
    const mangled = (): string =>
      JSON.stringify(chat, (key, value) => (key && below(12) === 0 ? structuredClone(odd[below(odd.length)]) : value));
    await auditFiles(Object.fromEntries(Array.from({ length: 200 }, (_, at) => [`${at}.json`, mangled()])));
    for (let round = 0; round < 4; round++) {
      const nodes = [...chat.nodes];
      nodes.push(...nodes.splice(below(nodes.length), 1));
      expect(wired(await auditFiles(json({ ...chat, nodes: round % 2 ? nodes : nodes.reverse() })))).toEqual(CHAT);
    }
  });
});
