import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { audit, previewReviews, render, verifyAudit } from '../../src/index.ts';
import { code, TIMEOUT } from '../support/cells.ts';
import { project } from '../support/project.ts';
import { auditOf, cellOf, route, site } from './findings.ts';

vi.setConfig({ testTimeout: TIMEOUT });

const SECRET = 'q7Zx2LmP9vRt4KcW8nYb3HsD6jFg1AeU';

const MAIN = code`
  from openai import OpenAI

  question = input("> ")
  answer = OpenAI().responses.create(model="gpt-4o", input=question, user="${SECRET}")
  print(answer.output_text)`;
const README = `# Pal\n\nPal is an assistant. With ${SECRET} it remembers your conversations across sessions.\n`;

test.each([
  ['config.py', `TOKEN = "${SECRET}"\n`],
  ['.env', `SERVICE=${SECRET}\n`],
  ['.env.local', `export DB_PASSWORD='${SECRET}'\n`],
  ['config.yaml', `service:\n  token: ${SECRET}\n`],
  ['settings.json', `{"headers": {"X-Auth": "${SECRET}"}}\n`],
])('a secret that %s defines is in no format and no prompt where other files repeat it', async (name, text) => {
  const target = project({ '.gitignore': '.env.local', [name]: text, 'main.py': MAIN, 'README.md': README });
  const result = await audit(target);
  const formats = await Promise.all(
    (['md', 'json', 'html', 'sarif'] as const).map((format) => render(result, { format })),
  );
  const prompts = JSON.stringify(await previewReviews(target, { model: 'claude-haiku-5-5' }));
  for (const output of [...formats, prompts])
    expect(output.toLowerCase()).not.toContain(SECRET.slice(0, 8).toLowerCase());
  expect(JSON.stringify(cellOf(result, 'S->A'))).toContain('input=question, user=\\"[redacted]\\")');
  expect(prompts).toContain('With [redacted] it remembers');
  expect((await verifyAudit(result, [target])).problems).toEqual([]);
});

const DEFINITIONS = [
  'API_KEY = "%"',
  'export SERVICE_TOKEN=%',
  'client_secret: %',
  '{"Authorization": "Token %"}',
  '{"X-Auth": "%"}',
  'get(url, auth=("admin", "%"))',
  'connect("postgres://pal:%@db/notes")',
  'connect("Server=db;Password=%;")',
];
const USES = ['send("%")', '# was %', 'url = "https://example.org/%/feed"', 'path = "notes-%.txt"', 'run_%_twice()'];
const DIGITS = '0123456789';
const LETTERS = 'abcdefghijklmnopqrstuvwxyz';
const ALPHABETS = [`${DIGITS}abcdef`, DIGITS + LETTERS, DIGITS + LETTERS + LETTERS.toUpperCase()];

function quotes(definition: string, use: string): string[] {
  const files = { 'config.py': definition, 'main.py': use };
  const steps = Object.keys(files).map((path) => site(1, 1, path));
  return cellOf(auditOf({ files, routes: [route('S->A', { steps })] }), 'S->A').evidence[0].anchors.map(
    ({ quote }) => quote,
  );
}

test('a random secret goes from its definition and from any repeat, and all around it stays', () => {
  const secrets = fc
    .constantFrom(...ALPHABETS)
    .chain((alphabet) => fc.string({ unit: fc.constantFrom(...alphabet), minLength: 24, maxLength: 64, size: 'max' }));
  fc.assert(
    fc.property(fc.noBias(secrets), fc.constantFrom(...DEFINITIONS), fc.constantFrom(...USES), (secret, ...lines) => {
      const [definition = '', use = ''] = lines.map((line) => line.replace('%', secret));
      expect(quotes(definition, use)).toEqual(lines.map((line) => line.replace('%', '[redacted]')));
    }),
    { seed: 13, numRuns: 300, endOnFailure: true },
  );
});

test('a name made of words is never taken for a secret', () => {
  const word = fc.constantFrom(
    ...'chat history user memory session profile notes storage summary last index'.split(' '),
  );
  const names = fc.tuple(fc.array(word, { minLength: 2, maxLength: 5 }), fc.constantFrom('_', '-', '.', '/'));
  fc.assert(
    fc.property(
      names,
      fc.constantFrom(...DEFINITIONS.slice(0, 5)),
      fc.constantFrom(...USES),
      ([words, joint], ...lines) => {
        const [definition = '', use = ''] = lines.map((line) => line.replace('%', words.join(joint)));
        expect(quotes(definition, use)).toEqual([definition, use]);
      },
    ),
    { seed: 13, numRuns: 300 },
  );
});
