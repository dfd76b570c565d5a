import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bubblewrap } from '../../src/run/arms/sandbox.ts';
import type { RunReport } from '../../src/run/report-schema.ts';
import { loadRunCase, type RunOptions, runCase } from '../../src/run/run.ts';
import type { ArmRecord } from '../../src/run/types.ts';
import { call } from '../support/cli.ts';
import { project } from '../support/project.ts';

/** A system in the shell's language, which starts far sooner than Node. `act` runs before each reply. */
export function shellSystem(act = ':'): string {
  return `mood=glad\nwhile read -r line; do\n  ${act}\n  printf '{"output":"%s"}\\n' "$mood"\ndone\n`;
}

export const MOOD_PATCH = `--- a/app.sh
+++ b/app.sh
@@ -1,2 +1,2 @@
-mood=glad
+mood=flat; echo 'halo-cut-fired: mood' >&2
 while read -r line; do
`;

export const ASKING = `import { createInterface } from 'node:readline';
for await (const line of createInterface({ input: process.stdin })) {
  const content = JSON.parse(line).text + ' <m>memory</m>' + (process.env.TOKEN ?? '');
  const body = JSON.stringify({ model: 'm', messages: [{ role: 'user', content }] });
  const headers = { 'content-type': 'application/json' };
  const reply = await fetch(process.env.OPENAI_BASE_URL + '/chat/completions', { method: 'POST', headers, body });
  console.log(JSON.stringify({ output: (await reply.json()).choices[0].message.content }));
}`;

export const ASKS = {
  command: 'node ask.mjs',
  add: ['ask.mjs'],
  cuts: { memory: { prompt: { from: '<m>', to: '</m>' } } },
};

/** A scripted model or a judge. */
export const answering = (expression: string): string =>
  `import { createInterface } from 'node:readline';
for await (const line of createInterface({ input: process.stdin })) console.log(JSON.stringify((${expression})(JSON.parse(line))));`;

/** A case of one input, one sample and one cut, in `case/`. Returns the folder above it. */
export function smallCase(fields: object = {}, files: Record<string, string | Buffer> = {}): string {
  const written = {
    name: 'small',
    system: '../system',
    command: 'sh app.sh',
    inputs: [{ id: 'a', sessions: [['hello']] }],
    samples: 1,
    cuts: { mood: { patch: 'mood.patch' } },
    ...fields,
  };
  return project({
    'system/app.sh': shellSystem(),
    'case/mood.patch': MOOD_PATCH,
    'case/run.yaml': JSON.stringify(written),
    ...files,
  });
}

export const hasSandbox = await loadRunCase(join(smallCase(), 'case'))
  .then(bubblewrap)
  .then(Boolean, () => false);

/** What `halo run` needs on this machine. */
export const FLAGS = hasSandbox ? [] : ['--no-sandbox'];

export function linesIn<Line>(file: string): Line[] {
  return (readFileSync(file, 'utf8').match(/.+/g) ?? []).map((line) => JSON.parse(line));
}

export async function played(root: string, options: RunOptions = {}) {
  const report = await runCase(join(root, 'case'), { out: join(root, 'runs'), sandbox: hasSandbox, ...options });
  const folder = join(root, 'runs', report.case, report.name);
  const arms = linesIn<ArmRecord>(join(folder, 'arms.jsonl'));
  return { report, folder, arms, original: arms.find(({ arm }) => arm === 'original') };
}

/** How many processes have this word on their command line. */
export function running(word: string): number {
  return readdirSync('/proc').filter((pid) => {
    try {
      return /^\d+$/.test(pid) && readFileSync(`/proc/${pid}/cmdline`, 'utf8').split('\0').includes(word);
    } catch {
      return false;
    }
  }).length;
}

/** Seconds for `sleep` that no other test uses. */
export const longSleep = (): string => `300.${Math.floor(Math.random() * 1e9)}`;

/** `halo run` itself, on the folder of a `smallCase`. */
export async function commanded(root: string, name: string, flags: string[] = [], env: Record<string, string> = {}) {
  const args = ['run', 'case', '--name', name, ...FLAGS, ...flags];
  const ended = await call(args, { cwd: root, env });
  const folder = join(root, 'runs/small', name);
  const report = (): RunReport => JSON.parse(readFileSync(join(folder, 'report.json'), 'utf8'));
  return { ...ended, folder, report };
}

/** The text of every file below a folder. */
export function allText(folder: string): string {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return files.map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'utf8')).join('\n');
}
