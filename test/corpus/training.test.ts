import { expect, test } from 'vitest';
import { learn, predict } from '../../tools/parts/fit.ts';
import { loadSet } from '../../tools/parts/labels.ts';

const example = (features, label?) => ({ question: 'memory' as const, features, label, where: '' });
const systems = Array.from({ length: 12 }, (_, at) => ({
  id: `system-${at}`,
  isOwn: false,
  examples: [example(['grows', `only in ${at}`], 0), example(['shrinks']), example(['shrinks', 'sounds like memory'])],
}));

test('training tells the labelled examples from the others, and gives the same weights each time', () => {
  const weights = learn('memory', systems);
  expect(predict(weights, example(['grows']))).toBeGreaterThan(0.5);
  expect(predict(weights, example(['shrinks']))).toBeLessThan(0.5);
  expect(learn('memory', systems)).toEqual(weights);
});

test('one repository teaches no feature, and sounding like memory never weighs against', () => {
  expect([...learn('memory', systems).keys()].filter((name) => name !== 'prior')).toEqual(['grows', 'shrinks']);
});

test('no held-out repository is trained on', () => {
  const trained = new Set(loadSet('training').map(({ id }) => id));
  const held = loadSet('held-out').map(({ id }) => id);
  expect(held).toHaveLength(20);
  expect(held.filter((id) => trained.has(id))).toEqual([]);
});
