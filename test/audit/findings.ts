import { buildAudit } from '../../src/audit/build.ts';

export const AGENT = `def reply():
    question = input("> ")
    notes = open("notes.md").read()
    answer = client.responses.create(input=notes + question)
    if answer.output_text:
        open("notes.md", "a").write(answer.output_text)
    open("log.txt", "a").write(question)
`;

const README = `# Pal

Pal recalls your
notes when it answers.
It never stores what you type.
A self-improving companion.
`;

export const site = (startLine, endLine = startLine, path = 'agent.py') => ({
  source: 'SRC-1',
  path,
  startLine,
  endLine,
  symbol: 'reply',
});

export const step = (line, note = 'the value moves on') => ({ ...site(line), note });

export const store = (changes = {}) => ({
  id: 'notes-md',
  name: 'notes.md',
  basis: 'catalogue',
  medium: 'file',
  lifetime: 'durable',
  writers: [site(6)],
  readers: [site(3)],
  holds: ['decided'],
  use: 'memory',
  ...changes,
});

const WAYS = {
  'S->A': ['input', 'create', 2, 4],
  'M->A': ['notes-md', 'create', 3, 4],
  later_use: ['notes-md', 'create', 3, 4],
  attribution: ['create', 'create', 4, 5],
};

export function route(cell, changes = {}) {
  const [from, to, first, last] = WAYS[cell] ?? ['create', 'notes-md', 4, 6];
  const id = `${cell.replace('->', '-').toLowerCase()}-${from}`;
  return {
    id,
    cell,
    from,
    to,
    through: [],
    steps: [step(first), step(last)],
    basis: 'catalogue',
    guards: [],
    ...changes,
  };
}

const passage = (startLine, endLine, quote) => ({
  source: 'SRC-1',
  path: 'README.md',
  startLine,
  endLine,
  quote,
  section: ['Pal'],
});

export const claim = (cell, changes = {}) => ({
  ...passage(3, 4, 'Pal recalls your notes when it answers.'),
  cell,
  kind: 'claim',
  reportsRun: false,
  ...changes,
});

export const denial = (cell) => claim(cell, { ...passage(5, 5, 'It never stores what you type.'), kind: 'denial' });

export const headline = (changes = {}) => ({
  ...passage(6, 6, 'A self-improving companion.'),
  slogan: 'self-improving',
  needs: ['revision'],
  ...changes,
});

/** The audit of a small assistant, from findings that the test states itself. */
export function auditOf({ files = {}, claims = [], headlines = [], skipped = [], source = {}, system, ...flow } = {}) {
  const texts = Object.entries({ 'agent.py': AGENT, 'README.md': README, ...files }).filter(([, text]) => text);
  const read = texts.map(([path, text]) => ({
    source: 'SRC-1',
    path,
    role: 'product',
    text,
    ...(path.endsWith('.md') ? { kind: 'prose', language: 'markdown' } : { kind: 'code', language: 'python' }),
  }));
  const origin = { id: 'SRC-1', kind: 'git', name: 'pal', location: 'https://example.org/pal', revision: 'abc123' };
  return buildAudit(
    {
      sources: [{ ...origin, linkBase: 'https://example.org/pal/blob/abc123/', files: read, skipped, ...source }],
      parsed: { modules: read.filter(({ kind }) => kind === 'code'), gaps: [] },
      claims: { claims, headlines, gaps: [] },
      flow: {
        entries: [{ id: 'reply', name: 'reply', trigger: 'library', site: site(1) }],
        inputs: [{ id: 'input', name: 'input', basis: 'catalogue', from: 'user', site: site(2) }],
        models: [{ id: 'create', name: 'responses.create', basis: 'catalogue', role: 'deciding', site: site(4) }],
        stores: [store()],
        actions: [],
        routes: [],
        leads: [],
        unrequested: [],
        approvals: [],
        doubts: [],
        gaps: [],
        ...flow,
      },
    },
    system,
  );
}

export const cellOf = (audit, id) => audit.cells.find((cell) => cell.id === id);
