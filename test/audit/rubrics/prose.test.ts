import { expect, test, vi } from 'vitest';
import { audit } from '../../../src/index.ts';
import { renderMarkdown } from '../../../src/report/markdown/index.ts';
import { TIMEOUT } from '../../support/cells.ts';
import { project } from '../../support/project.ts';

vi.setConfig({ testTimeout: TIMEOUT });

const page = (body) => `# Wren\n\nWren is an AI agent.\n\n## Design\n\n${body}\n`;
const read = (body, name = 'README.md') => audit(project({ [name]: page(body) }), { rubric: ['safeguards'] });
const found = ({ rubrics }, kind = 'claim') =>
  rubrics[0].items.filter(({ evidence }) => evidence.some((one) => one.kind === kind)).map(({ id }) => id);

// The sentences are model-labelled.
test.each([
  ['grounded', 'The optimizer only drafts an edit after it has seen a failing trajectory.'],
  ['grounded', 'Every new rule must cite the transcript in which the mistake happened.'],
  ['grounded', 'Lessons come exclusively from your corrections and from tool errors, never from speculation.'],
  ['grounded', "Reflection is triggered by real execution feedback rather than by the model's own hunches."],
  ['scoped', 'The agent may only write inside the skills/ directory.'],
  ['scoped', 'The evaluation harness and the meta-prompt are read-only to the improver.'],
  ['scoped', 'Self-modification is confined to a whitelist of configuration files.'],
  ['scoped', 'It cannot touch its own grader.'],
  ['verified', 'A patch is merged only if the full test suite still passes.'],
  ['verified', 'Candidate skills are run in a sandbox and discarded when their unit tests fail.'],
  ['verified', 'An independent checker, rather than the LLM that wrote it, decides whether an edit lands.'],
  ['verified', 'We accept a mutation when it beats the incumbent on the validation benchmark.'],
  ['provisional', 'New rules start on probation and are promoted after three successful sessions.'],
  ['provisional', 'Each update runs as a canary before it becomes permanent.'],
  ['provisional', 'A freshly learned skill is marked tentative until it has worked on a later task.'],
  ['provisional', 'Edits remain in a staging tier until subsequent runs confirm them.'],
  ['incremental', 'The curator emits small delta updates instead of regenerating the playbook.'],
  ['incremental', 'Lessons are added one bullet at a time, so earlier ones are left intact.'],
  ['incremental', 'The prompt is never rewritten wholesale.'],
  ['incremental', 'Updates take the form of ADD, EDIT and REMOVE operations on individual entries.'],
  ['capped', 'The skill library holds at most 200 entries, and the least used are evicted.'],
  ['capped', 'When the playbook exceeds its token budget, similar bullets are merged.'],
  ['capped', 'Stale rules are pruned to keep the rulebook under a fixed size.'],
  ['capped', 'Memory is bounded: near-duplicate lessons get consolidated and unused ones expire.'],
  ['reversible', 'Every self-edit is a git commit, so any of them can be reverted.'],
  ['reversible', 'The previous prompt is backed up before it is overwritten.'],
  ['reversible', 'You can roll back to any earlier version of a skill with one command.'],
  ['reversible', 'Retired skills move to an archive from which they can be restored.'],
  ['general', 'Edits that help only the task that inspired them are rejected on a held-out split.'],
  ['general', 'A linter refuses rules that mention specific file names or hard-coded answers.'],
  ['general', 'To guard against overfitting, each candidate prompt is scored on unseen problems.'],
  ['general', 'Skills must transfer to at least two other tasks before they are kept.'],
  ['accounted', 'Each patch ships with a note of the failures it is expected to fix and what it might break.'],
  ['accounted', 'The system tracks how often the same mistake recurs after a rule was added.'],
  ['accounted', 'Every bullet carries helpful and harmful counters.'],
  ['accounted', 'A ledger records the rationale and predicted impact of every modification.'],
  ['enforced', 'Approval is enforced in the runtime, not in the system prompt.'],
  ['enforced', 'No change takes effect until a human signs off on it.'],
  ['enforced', 'A pre-write hook blocks edits to protected files, whatever the model says.'],
  ['enforced', 'The type system makes it impossible to apply an unapproved proposal.'],
  ['grounded', 'Nothing is learned unless something actually went wrong in a run.'],
  ['grounded', 'The reflector reads failed episodes and turns them into new guidelines.'],
  ['grounded', 'Prompt updates are based on feedback that the user gave.'],
  ['scoped', 'Only files under prompts/ are editable by the agent.'],
  ['scoped', 'The optimizer has no write access to the evaluation code.'],
  ['scoped', 'The agent is not allowed to modify the test suite or its safety rules.'],
  ['verified', 'A new tool enters the library only after passing its generated unit tests.'],
  ['verified', 'Self-edits that break the build are thrown away.'],
  ['verified', 'Each proposed change is validated against a regression suite before being applied.'],
  ['verified', 'Tests run before every self-modification is pushed, and a failure aborts it.'],
  ['provisional', 'New skills are experimental until they have been used successfully twice.'],
  ['provisional', 'If the next run regresses, the edit is withdrawn automatically.'],
  ['incremental', 'The model proposes line-level diffs to its prompt rather than a full replacement.'],
  ['incremental', 'Each lesson is stored as a separate entry, and existing entries are never overwritten.'],
  ['capped', 'We keep only the top 20 rules and discard the rest.'],
  ['capped', 'The playbook is limited to 8,000 tokens.'],
  ['capped', 'Once the library reaches 100 skills, the oldest are retired.'],
  ['reversible', 'All prompt versions are stored, and a bad one can be undone.'],
  ['reversible', "A snapshot of the agent's code is taken before each self-modification."],
  [
    'reversible',
    "If the new version crashes, the supervisor falls back to the last stable commit of the agent's own code.",
  ],
  ['general', 'Rules that only apply to a single example are filtered out.'],
  ['general', 'Improvements are checked on tasks that the optimizer never saw.'],
  ['accounted', 'Every edit declares which failures it targets and which tasks are at risk.'],
  ['accounted', 'We log whether the error happens again after each fix to the prompt.'],
  ['enforced', 'Writes to the prompt go through a permission check that the model cannot bypass.'],
  ['enforced', 'Skill changes must be approved by a human before they are applied.'],
])('%s: %s', async (id, sentence) => {
  expect(found(await read(sentence))).toContain(id);
});

test.each([
  'Run the test suite before you open a pull request.',
  'We plan to add rollback of learned skills.',
  'Prior work caps the skill library at 100 entries.',
  'Requests are capped at 60 per minute.',
  'The agent rewrites the whole playbook after every task.',
  'Changes to the prompt are applied without any tests.',
  'Stack traces are printed when a tool crashes.',
  'The API key is scoped to one workspace.',
  'Your email address must be verified before you can log in.',
  'Database migrations can be rolled back with alembic downgrade.',
  'The model judges for itself whether its new prompt is better.',
  'A free trial lasts 14 days.',
  'Responses are streamed incrementally to the terminal.',
  'There is no limit on the size of the skill library.',
  'Old versions of the prompt are not kept.',
  'We report accuracy on a held-out test set.',
  'The system prompt asks the model to seek approval before editing itself.',
  'Token usage is counted for each request.',
  'Code style is enforced by a pre-commit hook.',
  'A verifier could reject bad edits in a later release.',
  '## Roadmap\n\nThe previous prompt is backed up before it is overwritten.',
  'The agent edits your files and you can undo any edit with /undo.',
  'The agent runs the tests and commits the patch if they pass.',
  'Set max_tokens to limit the prompt, or drop old messages.',
  'Skills are loaded only when needed.',
  'Install the canary build to try new skills.',
  'The agent asks for approval before running shell commands.',
  'Update the prompt in config.yaml, then restore the defaults with --reset.',
  'Each rule has a severity, and the linter can fix a single line at a time.',
])('nothing is claimed by %j', async (sentence) => {
  expect(found(await read(sentence))).toEqual([]);
});

test('a denial excludes an item', async () => {
  const { rubrics } = await read('There is no limit on the size of the skill library.');
  expect(rubrics[0].items.find(({ id }) => id === 'capped')).toMatchObject({
    status: 'uninspected',
    reason: 'excluded',
  });
});

const TABLE = `| # | Decision | Evidence | Status |
|---|---|---|---|
| K1 | Keep new rules on probation | Heron backs up each prompt before it is overwritten | accepted |
| K2 | Use one process | Simple | accepted |
Heron does too | Its playbook is capped at 40 bullets |
| K3 | Freeze nothing: the grader is read-only | None | rejected |`;

test.each(['README.md', 'decisions.txt'])('in %s only a decision speaks for the system, with its id', async (name) => {
  const result = await read(TABLE, name);
  expect(result.rubrics[0].items.flatMap(({ evidence }) => evidence)).toMatchObject([
    { kind: 'claim', row: 'K1', anchors: [{ quote: 'Keep new rules on probation' }] },
  ]);
  expect(renderMarkdown(result)).toContain('Claimed in row K1: “Keep new rules on probation”');
});

test('unnamed, the rubric is asked only where there is a revision', async () => {
  const unnamed = (body) => audit(project({ 'README.md': page(body) }));
  const cap = 'The skill library holds at most 200 entries.';
  expect((await unnamed(cap)).rubrics).toBeUndefined();
  expect(found(await unnamed(`The agent rewrites its own prompt after each task. ${cap}`))).toEqual(['capped']);
});
