import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export const REMEMBERS =
  'The assistant retrieves relevant memories from long-term memory to personalize its responses.';
export const README = `# Pal\n\nPal is an AI assistant built on an LLM.\n\n## Memory\n\n${REMEMBERS}\n\n## Install\n\nRun it.\n`;

/** A case whose one source is a README beside it. */
export function caseOf(id, more = '') {
  return {
    [`${id}/case.yaml`]: `id: ${id}\nname: ${id}\ndomain: digital\nkind: product\nsources:\n  - url: system\n${more}`,
    [`${id}/system/README.md`]: README,
  };
}

export const output = (root, name) => readFileSync(join(root, 'results', name), 'utf8');
export const auditOf = (root, id) => JSON.parse(output(root, `${id}.json`));
export const statusOf = (audit, cell = 'M->A') => audit.cells.find(({ id }) => id === cell).status;
export const states = ({ outcomes }) => Object.fromEntries(outcomes.map(({ variant, state }) => [variant, state]));

export function commitAll(cwd) {
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=t', '-c', 'user.email=t@example.com', ...args], { cwd });
  git('init', '-q');
  git('add', '.');
  git('commit', '-qm', 'Change');
  return git('rev-parse', 'HEAD').toString().trim();
}
