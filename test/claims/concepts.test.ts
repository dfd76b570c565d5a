import { expect, test } from 'vitest';
import { audit } from '../../src/index.ts';
import { project } from '../support/project.ts';

const readme = (body) => `# Wren\n\nWren is an AI assistant.\n\n${body}\n`;

async function quotes(body, id, pages = {}) {
  const { cells } = await audit(project({ 'README.md': readme(body), ...pages }));
  const { evidence } = cells.find((cell) => cell.id === id);
  return evidence.filter(({ kind }) => kind === 'claim').map(({ anchors }) => anchors[0].quote);
}

const LOOSE = 'Any conversation from last week is one that Wren resumes with ease.';

test.each(['S->M', 'M->A', 'A->M', 'record'])('a conversation that goes on claims %s', async (id) => {
  expect(await quotes(LOOSE, id)).toEqual([LOOSE]);
});

test.each([
  ['record', 'Trajectories, good and bad alike, are what Wren gathers.'],
  ['attribution', 'Crashes of any sort get a quick repair from Wren.'],
  ['M->A', '昨天的会话，它今天照样继续。'],
])('%s is claimed in any word order: %s', async (id, body) => {
  expect(await quotes(body, id)).toEqual([body]);
});

test.each([
  'A conversation is something that Wren never resumes.',
  'In a future release, Wren resumes a conversation.',
  'Most existing assistants resume a conversation.',
  'You can resume a conversation.',
  'Wren resumes a download.',
  `## Roadmap\n\n${LOOSE}`,
  `## Installation\n\n${LOOSE}`,
])('concepts claim nothing in: %s', async (body) => {
  expect(await quotes(body, 'record')).toEqual([]);
});

test('concepts claim nothing deep in a manual', async () => {
  expect(await quotes('', 'record', { 'docs/tour.md': readme(LOOSE) })).toEqual([LOOSE]);
  expect(await quotes('', 'record', { 'docs/parts/tour.md': readme(LOOSE) })).toEqual([]);
});

test('a heading can supply the nearby concept', async () => {
  const body = 'Decisions, large or small, are tracked.';
  expect(await quotes(`## Memory\n\n${body}`, 'record')).toEqual([body]);
  expect(await quotes(`## Billing\n\n${body}`, 'record')).toEqual([]);
});

test('a claim by concepts ranks below a claim by pattern, wherever that stands', async () => {
  const plain = 'Wren keeps a log of past actions.';
  expect(await quotes(LOOSE, 'record', { 'docs/parts/log.md': readme(plain) })).toEqual([plain, LOOSE]);
});
