import { afterEach, describe, expect, test, vi } from 'vitest';
import {
  audit,
  openAuditor,
  previewReviews,
  renderCsv,
  renderJson,
  renderMarkdown,
  renderRow,
} from '../../../src/index.ts';
import { renderExplanation } from '../../../src/report/explain.ts';
import { renderSummary } from '../../../src/report/summary.ts';
import { messagesApi } from '../../support/messages-api.ts';
import { project } from '../../support/project.ts';
import { cellOf, finds, MODEL, NOTHING, play, quote, review, VEILED, WREN } from './panel.ts';

const wren = project(WREN);
const offline = await audit(wren);
const yes = finds(['M->S'], [quote(VEILED)]);
const no = finds(['M->S'], [quote(VEILED)], { label: 'absent' });
const invented = finds(['M->S'], [quote('Wren tunes its camera from memory.')]);
const read = quote('earlier = open("notes.txt").read()', 'main.py');

afterEach(() => vi.unstubAllEnvs());

describe('votes', () => {
  test.each<[string, object[], string]>([
    ['two of three', [yes, NOTHING, yes], 'reported'],
    ['one of three', [yes, NOTHING, NOTHING], 'insufficient'],
    ['one of two', [yes, NOTHING], 'insufficient'],
    ['three ways', [yes, no, NOTHING], 'insufficient'],
    ['a tie', [yes, yes, no, no], 'insufficient'],
    ['two denials', [no, yes, no], 'absent'],
    ['a second vote with an invented quote', [yes, invented, NOTHING], 'insufficient'],
    ['a lone review', [yes], 'reported'],
  ])('%s', async (_, replies, label) => {
    const result = await review(wren, ...replies);
    expect(cellOf(result, 'M->S')).toMatchObject({ label, status: label === 'reported' ? 'claimed' : 'uninspected' });
    expect(result.panel?.lone).toBe(replies.length === 1);
    expect(result.panel?.disagreements).toContainEqual(expect.objectContaining({ cell: 'M->S', vote: label }));
  });

  test('several models have a seat each, and their claim is marked in every format', async () => {
    const model = [MODEL, 'claude-sonnet-5-6', 'claude-haiku-5-5'];
    const { result } = await play(wren, (body) => ({ json: body.model === MODEL ? NOTHING : yes }), { model });
    const { cells, panel } = JSON.parse(renderJson(result));
    expect(cells.find(({ id }: { id: string }) => id === 'M->S').evidence).toMatchObject([
      { kind: 'claim', by: ['claude-sonnet-5-6#1', 'claude-haiku-5-5#1'] },
    ]);
    expect(panel.cells).toContainEqual({
      id: 'M->S',
      offline: { status: 'uninspected', label: 'insufficient', reason: 'not-found' },
      vote: 'reported',
    });
    expect(renderRow(result).match(/●†/g)).toHaveLength(1);
    expect(renderCsv(result)).toMatch(/claude-haiku-5-5: M->S"\n$/);
    for (const text of [renderMarkdown(result), renderSummary(result), renderExplanation(result, 'M->S')]) {
      expect(text).toMatch(/claimed\S*†/i);
    }
    expect(renderMarkdown(offline) + renderSummary(offline) + renderRow(offline)).not.toContain('†');
  });

  test('later use is stated only if most reviews say that a run is reported', async () => {
    const [run, design] = [true, false].map((reportsRun) => finds(['later_use'], [quote(VEILED)], { reportsRun }));
    const later = async (...replies: object[]) => cellOf(await review(wren, ...replies), 'later_use');
    expect(await later(run, design, design)).toMatchObject({ status: 'claimed', label: 'not_stated' });
    expect(await later(design, run, run)).toMatchObject({ status: 'claimed', label: 'stated' });
  });
});

describe('what a reviewer says of an offline finding', () => {
  const before = cellOf(offline, 'M->A');
  const [{ id }] = before.evidence;

  test('a dispute stands beside the status', async () => {
    const dispute = { cell: 'M->A', evidence: id, reason: 'The file is always empty.', quotes: [read] };
    const disputes = [dispute, dispute, { ...dispute, evidence: 'none' }, { ...dispute, cell: 'A->S' }];
    const reply = { ...finds(['M->A'], [read], { label: 'absent' }), disputes };
    const result = await review(wren, reply, reply);
    const { disputes: kept, ...cell } = cellOf(result, 'M->A');
    expect(cell).toEqual(before);
    expect(kept).toMatchObject([1, 2].map((n) => ({ by: `${MODEL}#${n}`, evidence: id, anchors: [{ startLine: 7 }] })));
    expect(result.panel?.reviews[0].dropped).toEqual({ quotes: 0, findings: 2 });
    for (const text of [renderMarkdown(result), renderSummary(result)]) expect(text).toContain('is always empty');
  });

  test('each judgement reaches the report with its anchor', async () => {
    const fields = [
      ...['epistemic-authority', 'content-relation', 'delegated-visibility', 'invalidation'].map((name) => [id, name]),
      ...['truth-apt-content', 'claimed-role'].map((name) => [offline.stores[0].id, name]),
    ];
    const judgements = fields.map(([record, field], n) => ({ record, field, text: `Finding ${n}`, quotes: [read] }));
    const misplaced = { record: id, field: 'claimed-role', text: 'Misplaced', quotes: [read] };
    const report = renderMarkdown(await review(wren, { ...NOTHING, judgements: [...judgements, misplaced] }));
    for (const { text } of judgements) expect(report).toMatch(new RegExp(`†.{0,80}“${text}” \\(.{0,20}main\\.py:7`));
    expect(report).not.toContain('Misplaced');
  });

  test('so does a judgement of a claim', async () => {
    const readme = '# Wren\n\nWren is an AI assistant. It remembers your conversations across sessions.\n';
    const target = project({ ...WREN, 'README.md': readme });
    const [claim] = (await audit(target)).cells
      .flatMap(({ evidence }) => evidence)
      .filter(({ kind }) => kind === 'claim');
    const judgements = [{ record: claim.id, field: 'supported-conclusion', text: 'Questions only', quotes: [read] }];
    const report = renderMarkdown(await review(target, { ...NOTHING, judgements }));
    expect(report).toMatch(/†.{0,80}“Questions only” \(.{0,20}main\.py:7/);
  });
});

describe('failures', () => {
  test.each([
    ['cut-off JSON', { text: '{"channels": [' }],
    ['a refusal', { stop: 'refusal' as const }],
    ['an unknown label', { json: finds(['M->S'], [], { label: 'wired' }) }],
  ])('%s fails one review alone', async (_, fault) => {
    const model = ['claude-haiku-5-5', MODEL, MODEL];
    const { result } = await play(wren, (body) => (body.model === MODEL ? { json: yes } : fault), { model });
    expect(result.panel?.reviews.map(({ failure }) => failure)).toEqual([expect.any(String), undefined, undefined]);
    expect(cellOf(result, 'M->S').status).toBe('claimed');
  });

  test('when all fail, the offline audit stands', async () => {
    const { result } = await play(wren, () => ({ stop: 'refusal' }));
    const { panel, ...rest } = result;
    expect(rest).toEqual(offline);
    expect(panel?.reviews.filter(({ failure }) => failure)).toHaveLength(3);
    expect(panel?.cells.filter(({ vote }) => vote)).toEqual([]);
    expect(renderCsv(result)).toContain('every review failed');
  });
});

describe('what is sent', () => {
  test('nothing without a model or for a preview, whatever the environment holds', async () => {
    const api = await messagesApi({ reply: () => ({ json: yes }) });
    vi.stubEnv('ANTHROPIC_API_KEY', api.key);
    vi.stubEnv('ANTHROPIC_BASE_URL', api.url);
    expect(await audit(wren)).toEqual(offline);
    const [{ request }] = await previewReviews(wren, { model: MODEL });
    expect(api.requests).toEqual([]);
    await audit(wren, { model: MODEL, reviewers: 1, cache: false });
    expect(api.messages).toMatchObject([request]);
  });

  test('nothing again for a repeat', async () => {
    const api = await messagesApi({ reply: (_, n) => ({ json: n === 0 ? no : yes }) });
    const options = { model: MODEL, baseUrl: api.url, apiKey: api.key, cacheDir: project({}) };
    const [first, second] = [await audit(wren, options), await audit(wren, options)];
    expect(api.messages).toHaveLength(3);
    expect([second.cells, second.panel?.disagreements]).toEqual([first.cells, first.panel?.disagreements]);
    expect(second.panel?.usage).toMatchObject({ input: 0, output: 0 });
  });

  test('one batch for several systems, though one of them cannot be read', async () => {
    const api = await messagesApi({ reply: () => ({ json: yes }) });
    const auditor = await openAuditor({ model: MODEL, baseUrl: api.url, apiKey: api.key, cache: false, batch: true });
    const targets = [wren, `${wren}/missing`, project({ 'README.md': '# Lark\n\nLark is an assistant.\n' })];
    const settled = await Promise.allSettled(targets.map((target) => auditor.audit(target)));
    expect(settled.map((each) => each.status === 'fulfilled' && cellOf(each.value, 'M->S').status)).toEqual([
      'claimed',
      false,
      'uninspected',
    ]);
    const batches = api.requests.filter(({ method, path }) => method === 'POST' && path === '/v1/messages/batches');
    expect(batches).toMatchObject([{ body: { requests: Array(6).fill({}) } }]);
    expect(api.rejected).toEqual([]);
  });
});
