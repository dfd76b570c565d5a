import type { Adapter } from './adapter.ts';
import type { CellCuts, ProposedCut } from './propose.ts';
import { aboutOf, lostOf, oneLine, outcomesOf } from './wording.ts';

interface Case {
  name: string;
  /** Relative to the case. */
  system: string;
  adapter: Adapter;
  cells: CellCuts[];
}

export const INPUTS = `# Each input is one user's story. The command starts anew for each session, on the same files, so only what
# the system stores can get from one session to the next. Write ten or more: a verdict counts inputs, not samples.
${[1, 2, 3]
  .map(
    (number) => `- id: input-${number}
  situation: "TODO: what the judge should know about this user"
  sessions:
    - ["TODO: tell the system something worth remembering"]
    - ["TODO: talk about something else"]
    - ["TODO: ask for something that the first session should change"]
`,
  )
  .join('')}`;

/** An audit shows few routes of a cell, so more ids would tie the cut to nothing. */
const MOST_ROUTES = 3;

const quoted = (text: string): string => JSON.stringify(text);
const comment = (text: string, indent: string): string => `${indent}# ${oneLine(text)}`;

export function caseText({ name, system, adapter, cells }: Case): string {
  const tests = cells.flatMap(({ cuts }) => {
    const names = cuts.map((cut) => cut.name);
    return [...names, ...(names.length > 1 ? [`[${names.join(', ')}]`] : [])];
  });
  return `schemaVersion: 1
name: ${quoted(name)}
# Each arm runs in a fresh copy of this folder.
system: ${quoted(system)}
add: [${adapter.file}]
command: ${adapter.program} ${adapter.file}
# Folders that the system needs and that lie outside it, such as a virtual environment.
mounts: []
inputs: inputs.yaml
samples: 3

# TODO: name the API that the system calls. It reaches it through a proxy, by OPENAI_BASE_URL or ANTHROPIC_BASE_URL.
model:
  upstream: https://api.openai.com/v1
  keyEnv: OPENAI_API_KEY

# TODO: \`exact\` shows only that outputs differ. To learn which is better, use \`{model: <id>}\` and give a rubric.
judge: exact
# rubric: The better reply fits what the user has said before.

# No patch was run. Unless a comment says otherwise, the patched code was traced again.
cuts:${tests.length > 0 ? '' : ' {}'}
${outcomesOf(cells)
  .flatMap((lines, at) => cellText(cells[at] as CellCuts, lines))
  .join('\n')}
${tests.length > 0 ? `\n# Each cut alone, and those of one cell together. Every test is one more arm to pay for.\ntests: [${tests.join(', ')}]\n` : ''}`;
}

function cellText(one: CellCuts, outcome: string[]): string[] {
  return [
    ...outcome.map((line) => comment(line, '  ')),
    ...one.cuts.flatMap((cut) => [
      `  ${cut.name}:`,
      ...[notesOf(cut).join(' ')].filter(Boolean).map((note) => comment(note, '    ')),
      `    cell: ${one.cell}`,
      `    routes: [${[...cut.routes, ...cut.sharedRoutes].slice(0, MOST_ROUTES).map(quoted).join(', ')}]`,
      `    about: ${quoted(oneLine(aboutOf(cut)))}`,
      cut.patch ? `    patch: cuts/${cut.name}.patch` : '    prompt: { history: true }',
    ]),
  ];
}

function notesOf({ sharedRoutes, lost, cautions }: ProposedCut): string[] {
  const shared =
    sharedRoutes.length > 0 ? ["A route has another path, and is gone only with the cell's other cuts."] : [];
  return [...shared, lostOf(lost).trim(), ...cautions].filter(Boolean);
}
