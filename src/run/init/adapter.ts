import type { SourceFile } from '../../core/index.ts';
import type { EntryPoint } from '../../flow/index.ts';
import { oneLine } from './wording.ts';

export interface Adapter {
  file: string;
  program: string;
  text: string;
}

const MOST_ENTRIES = 5;
const UNFILLED = 'TODO: fill in reply() in the adapter';

/** A program that speaks the protocol, in the language of the best route's entry point. It lacks the call itself. */
export function adapterFor(entries: EntryPoint[], files: SourceFile[]): Adapter {
  const isPython = !/\.([cm]?[jt]sx?|vue|svelte)$/.test(entries[0]?.site.path ?? mostCode(files));
  const found = entries
    .slice(0, MOST_ENTRIES)
    .map(({ site, trigger }) => `  ${site.path}:${site.startLine}, ${site.symbol || 'the top level'} (${trigger})`);
  const lines = [
    'Plays one session for `halo run`, at the top of a copy of the system.',
    found.length > 0 ? 'The audit found that the routes start from:' : 'The audit found no entry point for the routes.',
    ...found.map(oneLine),
  ];
  const head = (mark: string): string => lines.map((line) => `${mark} ${line}\n`).join('');
  return isPython
    ? // Python takes an encoding from a comment on the first two lines, so no audited name stands there.
      { file: 'halo_adapter.py', program: 'python3', text: head('#') + PYTHON }
    : { file: 'halo-adapter.mjs', program: 'node', text: head('//') + JAVASCRIPT };
}

function mostCode(files: SourceFile[]): string {
  return files.filter(({ kind }) => kind === 'code').sort((a, b) => b.text.length - a.text.length)[0]?.path ?? '';
}

const PYTHON = `import json
import sys


def reply(text, turn):
    # TODO: hand \`text\` to the system, and return its answer. \`turn\` has input, session and turn.
    raise NotImplementedError("${UNFILLED}")


# What the system prints must not break into an answer.
answers, sys.stdout = sys.stdout, sys.stderr
for line in sys.stdin:
    turn = json.loads(line)
    try:
        answer = {"output": str(reply(turn["text"], turn))}
    except Exception as error:
        answer = {"error": f"{type(error).__name__}: {error}"}
    print(json.dumps(answer), file=answers, flush=True)
`;

const JAVASCRIPT = `import { createInterface } from 'node:readline';

async function reply(text, turn) {
  // TODO: hand \`text\` to the system, and return its answer. \`turn\` has input, session and turn.
  // The patches change the sources. For TypeScript, load those, as with \`node --import tsx\`, and not a build.
  throw new Error('${UNFILLED}');
}

for await (const line of createInterface({ input: process.stdin })) {
  const turn = JSON.parse(line);
  const answer = await reply(turn.text, turn).then(
    (output) => ({ output: String(output) }),
    (error) => ({ error: String(error) }),
  );
  process.stdout.write(\`\\n\${JSON.stringify(answer)}\\n\`);
}
`;
