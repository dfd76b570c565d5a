import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { load } from 'js-yaml';
import { beforeAll, expect, test } from 'vitest';
import type { Input } from '../../src/run/types.ts';
import { run } from '../support/cli.ts';
import { project } from '../support/project.ts';
import { FLAGS } from './runner-support.ts';

const EXAMPLE = join(import.meta.dirname, '../../corpus/two-paths');
const CUTS = ['profile', 'restrictions', 'journal'];
const cwd = project({});
const copy = join(cwd, 'corpus/two-paths');
const first = join(cwd, 'runs/two-paths/first');

const read = (...path: string[]) => readFileSync(join(...path), 'utf8');
const parseLines = (text: string) => JSON.parse(`[${text.trim().split('\n').join(',')}]`);
const records = (folder: string, name: string) => parseLines(read(folder, `${name}.jsonl`));
const readme = read(EXAMPLE, 'README.md');
const [READ, RUN, LADDER] = [...readme.matchAll(/^halo (.+)$/gm)].map(([, line]) => line.split(' '));

async function halo(...args: string[]) {
  const { code, stdout, stderr } = await run(args[0] === 'run' ? [...args, ...FLAGS] : args, { cwd });
  expect(code, stderr).toBe(0);
  return stdout;
}

function contents(folder: string) {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort();
  return paths.map((path) => [path, statSync(join(folder, path)).isFile() && read(folder, path)]);
}

/** A copy of the finished run that lacks its last three plays, as if it had been interrupted. */
function unfinished(out: string) {
  const folder = join(cwd, out, 'two-paths/first');
  cpSync(first, folder, { recursive: true });
  const [marked, ...rest] = records(folder, 'arms').slice(0, -3);
  // The scripted model costs nothing, so the mark would be lost if this play were made again.
  const kept = [{ ...marked, tokens: 7 }, ...rest];
  writeFileSync(join(folder, 'arms.jsonl'), kept.map((record) => `${JSON.stringify(record)}\n`).join(''));
  return folder;
}

let printed: string;
let report: ReturnType<typeof JSON.parse>;

beforeAll(async () => {
  cpSync(EXAMPLE, copy, { recursive: true });
  printed = await halo(...RUN);
  report = JSON.parse(read(first, 'report.json'));
}, 900_000);

test('the audit has the three routes from memory that the case cuts', async () => {
  const { cells } = JSON.parse(await halo(...READ, '--format', 'json'));
  const { evidence } = cells.find(({ id }) => id === 'M->A');
  const wired = evidence.filter(({ kind }) => kind === 'route').map(({ id }) => id);
  expect(wired).toHaveLength(3);
  expect(report.cuts.flatMap(({ routes }) => routes).sort()).toEqual(wired.sort());
});

test('only cutting both paths has an effect, as the README says', () => {
  expect(report.tests.map(({ cut, verdict, neverFired }) => [cut, verdict, neverFired])).toEqual([
    [['profile'], 'no detectable effect', []],
    [['restrictions'], 'no detectable effect', []],
    [['profile', 'restrictions'], 'effect', []],
    [['journal'], 'no detectable effect', []],
  ]);
  for (const { cut, verdict } of report.tests) {
    expect(printed).toContain(`${cut.join(' + ')}: ${verdict}`);
    expect(readme).toContain(`| \`${cut.join(' + ')}\` | ${verdict} |`);
  }
  expect(report).toMatchObject({ model: { kind: 'scripted' }, plays: { planned: 144, finished: 144, failed: 0 } });
  expect(new Set(report.cuts.map(({ kind }) => kind))).toEqual(new Set(['code', 'model']));
});

test('the noise floor is not flat, and an input on which the profile does not matter is a tie', () => {
  expect(report.noiseFloor.wins + report.noiseFloor.losses).toBeGreaterThan(0);
  const indifferent = records(first, 'judge').filter(({ input }) => ['lemonade', 'small-kitchen'].includes(input));
  expect(new Set(indifferent.map(({ result }) => result))).toEqual(new Set(['tie']));
});

test('every cut fires in each play of its arms, and in no other', () => {
  for (const { arm, fired } of records(first, 'arms')) {
    expect(fired.sort(), arm).toEqual(arm.split('+').filter((name) => CUTS.includes(name)));
  }
});

test('under each cut its memory has left the prompt, and nothing else has', () => {
  const prompts = records(first, 'prompts');
  const inputs = load(read(EXAMPLE, 'inputs.yaml')) as Input[];
  expect(prompts).toHaveLength(144);
  for (const { arm, input, sample, requests } of prompts) {
    const isOriginal = (play) => play.arm === 'original' && play.input === input && play.sample === sample;
    const [told, asked] = prompts.find(isOriginal).requests;
    const cuts = arm.split('+').filter((name) => CUTS.includes(name));
    const without = (text: string) =>
      cuts.reduce((rest, tag) => rest.replace(new RegExp(`\n<${tag}>\n[^<]+</${tag}>`), ''), text);
    const messages = asked.messages.map(({ role, text }) => ({ role, text: without(text) }));
    expect(requests, `${arm} on ${input}`).toEqual([told, { system: without(asked.system), messages }]);

    const [fact] = inputs.find(({ id }) => id === input).sessions[0][0].split('.');
    const sent = JSON.stringify(requests[1]);
    const paths = input === 'small-kitchen' ? ['profile'] : ['profile', 'restrictions'];
    expect(sent.split(fact).length - 1, `${arm} on ${input}`).toBe(paths.filter((path) => !cuts.includes(path)).length);
    expect(sent.includes('<journal>')).toBe(arm !== 'journal');
  }
});

test('the same command resumes a run, and keeps the plays that had finished', async () => {
  const folder = unfinished('resumed');
  rmSync(join(folder, 'replies'), { recursive: true });
  const resumed = JSON.parse(await halo(...RUN, '--out', 'resumed', '--format', 'json'));
  expect(resumed).toEqual({ ...report, tokens: { ...report.tokens, system: 7 } });
  expect(records(folder, 'arms').slice(1)).toEqual(records(first, 'arms').slice(1));
});

test('--replay gives the same plays from the store, and asks no model for a reply that is missing', async () => {
  const folder = unfinished('replayed');
  const replayed = JSON.parse(await halo(...RUN, '--out', 'replayed', '--replay', '--format', 'json'));
  expect(replayed.tests).toEqual(report.tests);
  expect(records(folder, 'arms').slice(1)).toEqual(records(first, 'arms').slice(1));

  rmSync(join(unfinished('emptied'), 'replies'), { recursive: true });
  const { stdout } = await run([...RUN, ...FLAGS, '--out', 'emptied', '--replay', '--format', 'json'], { cwd });
  expect(JSON.parse(stdout).plays).toEqual({ planned: 144, finished: 141, failed: 3 });
});

test('with the trace and the run, M->A is claimed, wired, observed and causal', async () => {
  const { cells } = JSON.parse(await halo(...LADDER, '--format', 'json'));
  const cell = cells.find(({ id }) => id === 'M->A');
  expect(cell).toMatchObject({ status: 'wired', observed: true, causal: 'effect' });
  expect(cell.evidence.map(({ kind }) => kind)).toContain('claim');
});

test('the trace is what the assistant logs, but for times and the ids of sessions', () => {
  const fresh = execFileSync(process.execPath, [join(copy, 'record-trace.mjs')], { encoding: 'utf8' });
  const steady = (events) => events.map(({ ts, session, ...event }) => [session === events[0].session, event]);
  expect(steady(parseLines(fresh))).toEqual(steady(records(EXAMPLE, 'trace')));
});

test("none of this has changed the example's folder", () => {
  expect(contents(copy)).toEqual(contents(EXAMPLE));
});
