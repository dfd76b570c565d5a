import { expect, test } from 'vitest';
import { judgeAgent } from '../../src/trace/findings/index.ts';
import { newSessionLabel } from '../../src/trace/sessions.ts';
import { newLedger } from './import/support.ts';

const [ONE, OTHER] = [newSessionLabel(), newSessionLabel()];

test.each([
  ['two named sessions', ['monday', 'friday', 'friday'], 2, 2],
  ['two connections', [ONE, OTHER, OTHER], 2, 2],
  ['two named sessions with an unnamed step between', ['monday', '', 'friday'], 2, 2],
  ['an unnamed write', ['', 'friday', 'friday'], 0, 1],
  ['an unnamed act', ['friday', 'friday', ''], 0, 1],
  ['a write that has only the label of its connection', [ONE, 'friday', 'friday'], 0, 1],
  ['an act that has only that label', ['friday', 'friday', ONE], 0, 1],
])('the level and the sessions of %s', async (_, [kept, recalled, acted], level, sessions) => {
  const ledger = await newLedger();
  const log = (session: string, event: object) =>
    ledger.append({ summary: 'Tea', ...event }, { agent: 'ada', session });
  log(kept, { kind: 'remember' });
  log(recalled, { kind: 'recall', uses: ['e1'] });
  log(acted, { kind: 'act', trigger: 'request', uses: ['e2'] });
  expect(judgeAgent(ledger, 'ada')).toMatchObject({ level, sessions });
  expect(ledger.agents()).toMatchObject([{ sessions }]);
});
