import { describe, expect, test } from 'vitest';
import { audit } from '../../src/index.ts';
import { project } from '../support/project.ts';

const readme = (body) => `# Wren\n\nWren is an AI assistant.\n\n${body}\n`;

async function find(files) {
  const { cells, headlines, coverage } = await audit(project(files));
  const claims = cells.flatMap(({ id, evidence }) =>
    evidence.map(({ kind, anchors }) => ({ cell: id, kind, ...anchors[0] })),
  );
  return { claims, headlines, gaps: coverage.skipped };
}

const read = (body) => find({ 'README.md': readme(body) });

async function found(body, id, kind = 'claim') {
  return (await read(body)).claims.filter((claim) => claim.cell === id && claim.kind === kind);
}

// For each cell: what is done, as "it does" and "to do", and the same words in another sense.
const CASES = [
  ['S->A', 'reads|read', 'each incoming email and drafts a reply', 'Send a message to the bot.'],
  ['S->M', 'saves|save', 'facts from each chat to long-term memory', 'Batching the inputs saves GPU memory.'],
  ['M->A', 'retrieves|retrieve', 'past conversations to tailor an answer', 'The indexer uses less memory now.'],
  ['A->S', 'asks|ask', 'a clarifying question first', 'Ask questions in the forum.'],
  [
    'M->S',
    'recognises|recognise',
    'speakers using stored voice profiles',
    'It recognises speakers using a fixed model.',
  ],
  ['A->M', 'writes|write', 'the lessons of a task into memory', 'The plans are stored in memory.'],
  ['record', 'keeps|keep', 'its past actions to consult in later tasks', 'Wren logs its actions for debugging.'],
  ['outcome', 'stores|store', 'the rating of each suggestion', 'Wren keeps failures visible.'],
  ['attribution', 'analyses|analyse', 'failed attempts and revises the plan', 'Errors are shown in red.'],
  ['revision', 'rewrites|rewrite', 'its own system prompt', 'We refined the prompt in a pilot.'],
  [
    'later_use',
    'loads|load',
    'the revised prompt in later sessions',
    'Wren loads the default prompt in later sessions.',
  ],
];

describe.each(CASES)('%s', (id, verb, object) => {
  const [does, toDo] = verb.split('|');
  const claim = `Wren ${does} ${object}.`;

  test('a plain claim is cited', async () => {
    expect(await found(claim, id)).toMatchObject([{ path: 'README.md', startLine: 5, endLine: 5, quote: claim }]);
  });

  test.each([
    ['negated', `Wren does not ${toDo} ${object}.`],
    ['planned', `In a future release, Wren will ${toDo} ${object}.`],
    ['on the roadmap', `## Roadmap\n\n${claim}`],
    ['an unticked task', `- [ ] ${claim}`],
    ["others' work", `Most existing assistants ${toDo} ${object}.`],
    ['in a code fence', `\`\`\`\n\n${claim}\n\`\`\``],
  ])('%s is no claim', async (_, body) => {
    expect(await found(body, id)).toEqual([]);
  });
});

test.each([
  'When you mention a trip, Wren stores your preferences.',
  'Wren does not need a server, but it stores your preferences.',
  'Wren not only stores your preferences, it sorts them.',
  'Unlike most existing assistants, Wren stores your preferences.',
  'Wren can store your preferences for use in future conversations.',
  'Wren stores your preferences as soon as it hears them.',
  '## Features\n\nStore your preferences',
  'The assistant can:\n\n- store your preferences',
])('a hedge or actor in another clause is no veto: %s', async (body) => {
  expect(await found(body, 'S->M')).toHaveLength(1);
});

test('a denial needs an exclusion that always holds', async () => {
  expect(await found('Wren does not store your conversations.', 'S->M', 'denial')).toHaveLength(1);
  expect(await found('In guest mode Wren does not store your conversations.', 'S->M', 'denial')).toEqual([]);
});

// For each cell: a claim in other wording, and a near miss.
const PAIRS = [
  ['S->M', 'Everything you say is transcribed and stored in a database.', 'Your key is stored in a database.'],
  ['S->M', 'Wren adds news to its memory for you.', "Wren opens your graph's store to list old memories for you."],
  ['M->A', 'The planner is prompted with retrieved memories.', 'The planner is prompted with a fixed text.'],
  ['A->S', 'If it is unsure, it asks you.', 'If you are unsure, ask a colleague.'],
  ['A->S', 'Wren decides where to look.', 'Wren helps users decide where to look.'],
  ['M->S', 'Past notes guide how it interprets a frame.', 'Past notes guide how it words a reply.'],
  ['M->S', 'Its memory affects the way speech is transcribed.', 'Its memory affects the way replies are worded.'],
  ['outcome', 'We collect feedback on each reply.', 'We collect feedback through a survey.'],
  ['revision', 'Verified programs are added to the skill library.', 'Verified programs are added to the release.'],
  ['S->M', 'Your habits persist between sessions', 'Window sizes persist between sessions'],
  ['S->M', 'Wren has a layered memory system.', 'Wren has a layered plugin system.'],
  ['M->A', 'Wren applies what it has learned.', 'Wren applies what the file says.'],
  ['record', 'Each step is appended to the history.', 'Each step is appended to the screen.'],
  ['outcome', 'Wren remembers what worked.', 'The guide lists what worked.'],
  ['attribution', 'Wren works out why a step failed.', 'The log shows why a step failed.'],
  ['S->M', 'Wren builds a memory.', 'The tasks are meant to test its ability to build a memory.'],
  ['S->M', '- Automatic fact extraction', '- Automatic archive extraction'],
  ['M->A', '- Memory retrieval before each reply', '- History search in the terminal'],
  ['M->A', 'Wren keeps a playbook that it refers to.', 'Wren has a manual that you refer to.'],
  ['A->S', '- Built-in web search', '- `FINCH_API_KEY`: the token for web search'],
  ['M->S', '- Memory-guided perception', '- Memory-mapped images'],
  ['A->M', 'Wren takes notes as it goes.', 'The author took notes.'],
  ['outcome', 'Wren derives rules from failed runs.', 'Wren derives rules from a grammar.'],
  ['attribution', 'When a build breaks, Wren rewrites the patch.', 'When a build breaks, Wren exits.'],
  ['revision', '- Automatic skill creation', '- Guided skill creation'],
  ['later_use', 'The learned skills transfer to other games.', 'The bundled skills transfer to other games.'],
  ['record', 'Trajectories are saved for reuse.', 'Trajectories are saved on completion.'],
];

async function shareClaimed(sentences) {
  let claimed = 0;
  for (const [id, body] of sentences) claimed += Math.sign((await found(body, id)).length);
  return claimed / sentences.length;
}

// A trained reader gets some wording wrong, so these hold it to a share.
test('most claims in other wording are found', async () => {
  expect(await shareClaimed(PAIRS)).toBeGreaterThan(0.6);
});

test('most near misses claim nothing', async () => {
  const misses = [
    ...PAIRS.map(([id, , nearMiss]) => [id, nearMiss]),
    ...CASES.map(([id, , , otherSense]) => [id, otherSense]),
    ...CASES.map(([id, verb, object]) => [id, `You can ${verb.split('|')[1]} ${object}.`]),
  ];
  expect(await shareClaimed(misses)).toBeLessThan(0.3);
});

test.each([
  'It keeps its attempts in a journal. Its prompts and weights stay fixed.',
  'The agent gets its own prompt, a fixed text, with each question.',
])('what does not change is no revision: %s', async (body) => {
  expect(await found(body, 'revision')).toEqual([]);
});

test('each cell is judged alone', async () => {
  const { claims } = await read('Wren retrieves stored memories before each reply.');
  expect(claims.map(({ cell }) => cell)).toEqual(['M->A']);
});

test('in a prompt, an order speaks of the assistant', async () => {
  const files = { 'README.md': readme(''), 'skills/wren/SKILL.md': readme('Ask the user when a detail is missing.') };
  const claims = (await find(files)).claims.filter(({ kind }) => kind === 'claim');
  expect(claims).toMatchObject([{ cell: 'A->S', path: 'skills/wren/SKILL.md' }]);
});

test("a paragraph's opening tells whose deeds follow", async () => {
  const deeds = 'Magpie is the simplest. Heron reflects on its failures and revises its answer.';
  expect(await found(`Our agent has two modules. ${deeds}`, 'attribution')).toHaveLength(1);
  expect(await found(`We compare Wren with two baselines. ${deeds}`, 'attribution')).toEqual([]);
});

test('a claim has a confidence that other sentences do not change', async () => {
  const claim = 'Wren stores your preferences.';
  const others = Array.from({ length: 900 }, (_, at) => `Option ${at} sets the width of the window in pixels.`);
  const [alone, among] = await Promise.all(
    [[claim], [...others, claim]].map(async (sentences) => {
      const { cells } = await audit(project({ 'README.md': readme(sentences.join('\n\n')) }));
      return cells.find(({ id }) => id === 'S->M').evidence.map(({ confidence }) => confidence);
    }),
  );
  expect(alone[0]).toBeGreaterThan(0.7);
  expect(among).toEqual(alone);
});

test('in a comparison, only the own column counts', async () => {
  const table = (own, other) => `| | Wren | Finch |\n|---|---|---|\n| Recall | ${own} | ${other} |`;
  expect(await found(table('Stores your preferences', 'None'), 'S->M')).toHaveLength(1);
  expect(await found(table('None', 'Stores your preferences'), 'S->M')).toEqual([]);
});

test('a slogan is a headline and supports no cell', async () => {
  const { claims, headlines } = await read('Wren is a recursively self-improving agent.');
  expect(headlines).toMatchObject([{ slogan: 'recursively self-improving', needs: ['revision', 'later_use'] }]);
  expect(claims).toEqual([]);
  expect((await read('Wren is not self-improving.')).headlines).toEqual([]);
});

test('a repeated sentence is cited once, where it was judged', async () => {
  const claim = 'Wren stores your preferences.';
  const claims = await found(`## Related work\n\n${claim}\n\n## Method\n\n${claim}\n\n${claim}`, 'S->M');
  expect(claims.map(({ startLine }) => startLine)).toEqual([11]);
});

test.each([
  [
    'a project that is no assistant',
    { 'README.md': '# Jar\n\nA self-improving cookie jar. It stores your preferences.\n' },
  ],
  [
    'an agent of another kind',
    {
      'README.md':
        '# Probe\n\nA monitoring hub. Its agent collects metrics from each server. It stores your preferences.\n',
    },
  ],
  ['a changelog', { 'README.md': readme(''), 'CHANGELOG.md': readme('Wren stores your preferences.') }],
])('%s claims nothing', async (_, files) => {
  const { claims, headlines } = await find(files);
  expect([...claims, ...headlines]).toEqual([]);
});

test.each([
  '# Wren\n\nこれはあなたの好みを記憶して、次の会話で使うアシスタントです。\n',
  '# 小鷦\n\n這是一個智能助手，它會記住你說過的話。\n',
  '# Wren\n\nDer Assistent ist ein Helfer, der mit dir spricht und nicht vergisst.\n',
])('prose in another language is a listed gap', async (text) => {
  const { gaps } = await find({ 'README.md': text });
  expect(gaps).toMatchObject([{ path: 'README.md', hides: 'prose' }]);
});

test('a denial makes the cell absent', async () => {
  const { cells } = await audit(project({ 'README.md': readme('Wren does not store your conversations.') }));
  expect(cells.find(({ id }) => id === 'S->M')).toMatchObject({ reason: 'excluded', label: 'absent' });
});

test('a plain claim comes before a fragment that precedes it', async () => {
  const [fragment, claim] = ['Persistent memory', 'Wren saves facts from each chat to long-term memory.'];
  const claims = await found(`- ${fragment}\n\n${claim}`, 'S->M');
  expect(claims.map(({ quote }) => quote)).toEqual([claim, fragment]);
});
