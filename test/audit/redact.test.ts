import { expect, test } from 'vitest';
import { renderJson, renderMarkdown } from '../../src/index.ts';
import { auditOf, cellOf, route, site, step, store } from './findings.ts';

// Keys are put together here so that no scanner takes this file for a leak.
const RANDOM = 'q7Zx2LmP9vRt4KcW8nYb3HsD6jFg1AeU';

function quote(text, start = 1, end = text.split('\n').length) {
  const audit = auditOf({ files: { 'x.py': text }, routes: [route('S->A', { steps: [site(start, end, 'x.py')] })] });
  return cellOf(audit, 'S->A').evidence[0].anchors[0].quote;
}

test.each([
  ['OpenAI("%")', `sk-proj-${RANDOM}`],
  ['clone("%")', `ghp_${RANDOM}abcd`],
  ['use(%)', `AKIA${RANDOM.slice(0, 16).toUpperCase()}`],
  ['use("%")', `AIza${RANDOM}abc`],
  ['auth = "%"', `eyJ${RANDOM}.eyJ${RANDOM}.${RANDOM}`],
  ['connect("postgres://pal:%@db/notes")', 'p@ss'],
  ['connect("redis://:%@cache")', 'hunter'],
  ['api_key = "%"', RANDOM],
  ['apiKey: string = `%`', RANDOM],
  ['{"client_secret": "%"}', '9f86d081884c7d659a2feaa0c55ad015'],
  ['os.environ["SEARCH_KEY"] = "%"', '3f2b8c1e-7a4d-4e9b-b6c2-91d0e5a7f834'],
  ['os.getenv("BOT_TOKEN", "%")', RANDOM],
  ['process.env.TOKEN ?? "%"', RANDOM],
  ['export SERVICE_TOKEN=%', RANDOM],
  ['get("https://example.org/?key=%&q=1")', RANDOM],
  ['headers = {"Authorization": "Bearer %"}', RANDOM],
  ['password = "%"', 'winter2031!'],
])('redacts the secret in %s', (line, secret) => {
  expect(quote(line.replace('%', secret))).toBe(line.replace('%', '[redacted]'));
});

test.each([
  'api_key = os.environ["OPENAI_API_KEY"]',
  'key = "conversation_history_v2"',
  'STORAGE_KEY = "chatHistoryByUserId"',
  'key = "memories/2031-01-01/notes.json"',
  'token = f"{prefix}-a8Xk2-{user_id}-9zQw"',
  'max_token=self.config.max_completion_tokens',
  'secret=load_secret_from_keychain_v2(name)',
  'eos_token = "<|end_of_text_128001|>"',
  'password = "your-password-here"',
  '{"1password": "1password-cli"}',
  'url = f"postgres://{user}:{password}@db"',
  'url = "http://localhost:8080/users/@me"',
  'task = "risk-assessment-for-2031-quarterly-review"',
  'commit = "9f86d081884c7d659a2feaa0c55ad015"',
  'if pem.startswith("-----BEGIN PRIVATE KEY-----"): load(pem)',
])('leaves %s alone', (line) => {
  expect(quote(line)).toBe(line);
});

test('redacts a private key, also where the quote starts inside it', () => {
  const [begin, end] = ['BEGIN', 'END'].map((word) => `-----${word} RSA PRIVATE KEY-----`);
  const text = `pem = """${begin}\n${RANDOM}\n${RANDOM}\nab==\n${end}"""`;
  expect(quote(text)).toBe(`pem = """${begin}\n[redacted]\n${end}"""`);
  expect(quote(text, 3, 3)).toBe('[redacted]');
});

test('redacts a key that the limit on length cuts in two', () => {
  expect(quote(`${'x '.repeat(345)}sk-${RANDOM}`)).toMatch(/x \[redacted\]$/);
});

test('no name, note or id gives a secret away', () => {
  const id = 'redis-pal-hunter2-db';
  const audit = auditOf({
    stores: [store({ id, name: 'redis://pal:hunter2@db' })],
    routes: [route('M->A', { id: `read-${id}`, from: id, steps: [step(3, 'reads `redis://pal:hunter2@db`')] })],
  });
  expect(renderJson(audit) + renderMarkdown(audit)).not.toContain('hunter2');
  expect(cellOf(audit, 'M->A').evidence[0].from).toBe(audit.stores[0].id);
});
