import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { call } from '../support/cli.ts';
import { project } from '../support/project.ts';
import { FORWARD, NEWEST, newLedger, overStdio } from './server/mcp-clients.ts';
import { stored } from './server/support.ts';

const folder = () => project({ 'a.jsonl': '{"id": "e1", "kind": "observe", "summary": "Woke"}\n' });

it('takes -f and -o, as the other commands do', async () => {
  const launch = { cwd: folder(), env: { HALO_LEDGER: newLedger() } };
  await call(['trace', 'import', 'a.jsonl', '-f', 'halo'], launch);
  await call(['trace', 'report', 'agent', '-f', 'json', '-o', 'out'], launch);
  expect(JSON.parse(readFileSync(join(launch.cwd, 'out'), 'utf8')).level).toBe(0);
});

it('does not take a blank --db for the default ledger', async () => {
  const env = { HALO_LEDGER: newLedger() };
  const { code, stderr } = await call(['trace', 'import', 'a.jsonl', '--db', ''], { cwd: folder(), env });
  expect([code, stderr]).toEqual([2, expect.stringContaining('--db is blank')]);
  expect(existsSync(env.HALO_LEDGER)).toBe(false);
});

it('does not serve under a name that no event could have', async () => {
  const db = newLedger();
  const { code, stderr } = await call(['serve', '--http', '--port', '0', '--db', db, '--agent', 'a'.repeat(201)]);
  expect([code, stderr]).toEqual([2, expect.stringContaining('--agent is over the limit')]);
  expect(existsSync(db)).toBe(false);
});

it("does not forward a slip in the name of one of halo's tools", async () => {
  const db = newLedger();
  const client = await overStdio(['--db', db, ...FORWARD], NEWEST, 'ada');
  await expect(client.callTool({ name: 'halo_observ', arguments: { summary: 'Woke' } })).rejects.toThrow(
    /halo_observe/,
  );
  expect(await stored(db)).toEqual([]);
});
