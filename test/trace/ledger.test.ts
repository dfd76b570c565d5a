import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { EventError } from '../../src/trace/errors.ts';
import { LIMITS } from '../../src/trace/event.ts';
import { openLedger } from '../../src/trace/ledger/index.ts';
import { project } from '../support/project.ts';

const FROM = { agent: 'ada', session: 's1' };
const SEEN = { kind: 'observe', summary: 'saw it' };
const REVISE = { kind: 'revise', summary: 'x', target: 'rule', made_by: 'agent', governance: 'none' };
const secret = (letter) => `ghp_${`${letter}1B2`.repeat(9)}`;

async function fresh() {
  const file = join(project({}), 'new', 'ledger.sqlite');
  return { file, ledger: await openLedger(file, { create: true }) };
}

describe('events', () => {
  test('ids run across agents, and defaults are filled in', async () => {
    const { ledger } = await fresh();
    expect(ledger.append({ ...SEEN, uses: null }, FROM)).toMatchObject({ id: 'e1', ...FROM });
    expect(ledger.append({ ...SEEN, agent: 'bo' }, FROM)).toMatchObject({ id: 'e2', agent: 'bo' });
    const act = { kind: 'act', summary: 'did', trigger: 'self', uses: ['e1', 'e1'], origin: 'forwarded' };
    expect(ledger.append(act, { ...FROM, ts: 'T' }).note).toMatch(/Ignored.*origin/);
    expect(ledger.latest({ agent: 'ada' }, 1)).toEqual([
      { ...act, ...FROM, id: 'e3', ts: 'T', uses: ['e1'], form: 'communication', origin: undefined },
    ]);
    expect(ledger.agents().map(({ agent, events }) => `${agent} ${events}`)).toEqual(['ada 2', 'bo 1']);
  });

  test.each([
    [[], /one JSON object/],
    [{ kind: 'think', summary: 'x' }, /`kind` must be one of/],
    [{ ...SEEN, summary: ' \n' }, /`summary` is blank/],
    [{ ...SEEN, summary: 'x'.repeat(LIMITS.summary + 1) }, /limit of 4000/],
    [{ ...SEEN, session: 'x'.repeat(LIMITS.name + 1) }, /`session`.*limit of 200/],
    [{ ...REVISE, target: 'x'.repeat(LIMITS.target + 1) }, /`target`.*limit of 500/],
    [{ ...SEEN, uses: Array(LIMITS.uses + 1).fill('e1') }, /limit of 200 ids/],
    [{ ...SEEN, uses: 'e1' }, /must be a list/],
    [{ ...SEEN, uses: ['e2'] }, /e2, which is no earlier event/],
    [{ ...SEEN, uses: ['e1'], agent: 'bo' }, /no earlier event of the agent "bo"/],
    [{ kind: 'act', summary: 'x' }, /`trigger` must be one of "request", "self"/],
    [{ kind: 'outcome', summary: 'x', about: 'e1' }, /Give the id of an act/],
  ])('a faulty event is refused with its fix (%#)', async (event, fix) => {
    const { ledger } = await fresh();
    ledger.append(SEEN, FROM);
    expect(() => ledger.append(event, FROM)).toThrow(EventError);
    expect(() => ledger.append(event, FROM)).toThrow(fix);
    expect(ledger.append({ ...SEEN, summary: 'x'.repeat(LIMITS.summary) }, FROM).id).toBe('e2');
  });

  test('no secret reaches the file, and names that held one stay apart', async () => {
    const { ledger, file } = await fresh();
    for (const key of [secret('a'), secret('c')]) {
      ledger.append(
        { ...REVISE, summary: `<b>${key}`, target: key, session: key, agent: secret('a') },
        { ...FROM, key },
      );
    }
    expect(ledger.latest({ agent: secret('a'), session: secret('c') }, 5)).toMatchObject([
      { summary: '<b>[redacted]' },
    ]);
    ledger.close();
    expect(readFileSync(file, 'latin1')).not.toContain('ghp_');
  });

  test('a key stores once, a failed transaction nothing, and reading goes on past a page', async () => {
    const { ledger } = await fresh();
    const keyed = (agent) => ledger.append(SEEN, { ...FROM, agent, key: 'k' }).id;
    expect([keyed('ada'), keyed('ada'), keyed('bo'), ledger.idOfKey('bo', 'k')]).toEqual(['e1', 'e1', 'e2', 'e2']);
    expect(() => ledger.transaction(() => [SEEN, {}].map((event) => ledger.append(event, FROM)))).toThrow(EventError);
    ledger.transaction(() => Array.from({ length: 2100 }, () => ledger.append(SEEN, FROM)));
    expect([...ledger.events({})].map(({ id }) => id)).toEqual(Array.from({ length: 2102 }, (_, at) => `e${at + 1}`));
  });
});

describe('the file', () => {
  test('is private and append-only', async () => {
    const { ledger, file } = await fresh();
    ledger.append(SEEN, FROM);
    expect(['', '-wal', '-shm'].map((ending) => statSync(file + ending).mode & 0o777)).toEqual([0o600, 0o600, 0o600]);
    for (const sql of ['DELETE FROM events', "UPDATE events SET summary = ''"]) {
      expect(() => new Database(file).exec(sql)).toThrow(/append-only/);
    }
  });

  test('is left alone when it is no ledger, or a newer one', async () => {
    const root = project({ 'notes.txt': 'x' });
    new Database(join(root, 'other.db')).exec('PRAGMA journal_mode = WAL; CREATE TABLE events (id)').close();
    (await openLedger(join(root, 'newer.db'), { create: true })).close();
    new Database(join(root, 'newer.db')).exec('PRAGMA user_version = 2').close();
    const state = () =>
      readdirSync(root).map((at) => [at, statSync(join(root, at)).mode, readFileSync(join(root, at))]);
    const before = state();
    const open = (name) => expect(openLedger(join(root, name), { create: true })).rejects;
    await open('notes.txt').toThrow(/not a halo ledger/);
    await open('other.db').toThrow(/another program's SQLite database/);
    await open('newer.db').toThrow(/version 2.*Upgrade halo/);
    await open('.').toThrow(/is a folder/);
    await open('notes.txt/ledger').toThrow(/no file can stand at that path/);
    expect(state()).toEqual(before);
  });

  test('is not made by reading', async () => {
    const folder = join(project({}), 'new');
    await expect(openLedger(join(folder, 'ledger'), { create: false })).rejects.toThrow(/There is no ledger/);
    expect(existsSync(folder)).toBe(false);
  });
});

describe('other processes', () => {
  const WRITER = `
    import { writeSync } from 'node:fs';
    import { openLedger } from '${new URL('../../src/trace/ledger/index.ts', import.meta.url)}';
    try {
      const ledger = await openLedger(process.argv[1], { create: true });
      for (let n = 0; n < 300; n++) writeSync(1, ledger.append(${JSON.stringify(SEEN)}, ${JSON.stringify(FROM)}).id + ' ');
      process.kill(process.pid, 'SIGKILL');
    } catch (error) { console.error(error.name, error.message); }`;

  async function write(file, { shell = '', flags = [] } = {}) {
    const node = [process.execPath, '--import', 'tsx', ...flags, '--input-type=module', '-e', WRITER, file];
    const child = spawn('sh', ['-c', `${shell} exec "$@"`, 'sh', ...node]);
    const [out, err] = await Promise.all([child.stdout.toArray(), child.stderr.toArray(), once(child, 'close')]);
    return { ids: out.join('').split(' ').filter(Boolean), stderr: err.join('') };
  }

  const stored = async (file) => [...(await openLedger(file, { create: false })).events({})].map(({ id }) => id);

  test('three that race to first use and are killed lose nothing', async () => {
    const file = join(project({}), 'ledger');
    const ids = (await Promise.all([write(file), write(file), write(file)])).flatMap(({ ids }) => ids);
    expect(ids).toHaveLength(900);
    expect((await stored(file)).sort()).toEqual(ids.sort());
  }, 60_000);

  test('a disk that takes no more gets a message, and keeps what was acknowledged', async () => {
    const file = join(project({}), 'ledger');
    const { ids, stderr } = await write(file, { shell: 'ulimit -f 600;' });
    expect(stderr).toMatch(/^InputError Cannot use the ledger .* full\. Free some space/);
    expect(ids.length).toBeGreaterThan(0);
    expect(await stored(file)).toEqual(ids);
  }, 60_000);

  test('a driver that cannot load gets a message', async () => {
    const file = join(project({}), 'ledger');
    expect((await write(file, { flags: ['--no-addons'] })).stderr).toMatch(/^InputError .*needs the package better-sq/);
    expect(existsSync(file)).toBe(false);
  }, 60_000);
});
