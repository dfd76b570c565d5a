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
  ['DB_PASS = "%"', 'MyPassword2031'],
  ['  password: %', 'winter2031!'],
  ['export DB_PASSWORD=%', 'winter2031'],
  ['{"Authorization": "Token %"}', '9f86d081884c7d659a2feaa0c55ad0159f86d081'],
  ['{ Authorization: `SSWS %` }', RANDOM],
  ['{"Authorization": "Token token=%"}', RANDOM],
  ['{"Authorization": "Basic %"}', 'YWRtaW46cHc='],
  ['{"authorization": "%"}', RANDOM],
  ['curl -H "Authorization: Bot %" $URL', RANDOM],
  ['{"X-Auth": "%"}', RANDOM],
  ['curl -H "X-Tenant-Access: %" $URL', RANDOM],
  ['req.Header.Set("X-Access", "%")', RANDOM],
  ['mapOf("X-Auth" to "%")', RANDOM],
  ['headers.insert("x-auth", HeaderValue::from_static("%"));', RANDOM],
  ['request.setValue("%", forHTTPHeaderField: "X-Auth")', RANDOM],
  ['Client.builder().apiKey("%")', RANDOM],
  ['get(url, auth=("admin", "%"))', 'correcthorse'],
  ['get(url, auth=(os.getenv("USER"), "%"))', 'correcthorse'],
  ['HTTPBasicAuth(user, "%")', 'correcthorse'],
  ['smtp.login("me@example.org", "%")', 'winter2031'],
  ["get(url, { auth: { username: 'admin', password: '%' } })", 'correcthorse'],
  ["request({ auth: 'admin:%' })", 'winter2031'],
  ["btoa('admin:%')", 'winter2031'],
  ['req.SetBasicAuth("admin", "%")', 'correcthorse'],
  ['.basic_auth("admin", Some("%"))', 'correcthorse'],
  ['Credentials.basic("admin", "%")', 'correcthorse'],
  ['new PasswordAuthentication("admin", "%".toCharArray())', 'correcthorse'],
  ['DriverManager.getConnection(url, "admin", "%")', 'correcthorse'],
  ['URLCredential(user: "admin", password: "%", persistence: .none)', 'correcthorse'],
  ['curl -u admin:% $URL', 'winter2031'],
  ['connect("Server=db;User Id=sa;Password=%;")', 'correcthorse'],
  ['connect("host=db user=pal password=% dbname=notes")', 'correcthorse'],
  ['open("jdbc:mysql://db/notes?user=pal&password=%")', 'correcthorse'],
  ['sql.Open("mysql", "pal:%@tcp(db:3306)/notes")', 'correcthorse'],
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
  'first_pass = "gpt-4o-mini"',
  'password: Base64String',
  'connect(host=host, user=user, password=db_password2)',
  'headers = {"Authorization": f"Token {token}", "X-Title": "conversation-assistant"}',
  'headers = {"Authorization": "Bearer YOUR_API_KEY", "X-Api-Version": "2031-01-01-preview"}',
  'headers = {"Authorization": "Bearer " + os.environ["TOKEN"]}',
  'authorization: Optional[str] = Header(None)',
  'get(url, auth=(user, password))',
  'get(url, auth=("user", "password"))',
  'get(url, auth=("admin", os.environ["PASSWORD"]))',
  'const methods = { auth: ["session", "oauth"] }',
  'getCredentials("openai", "organization")',
  'connect(f"Server={host};Password={password};")',
  'sql.Open("mysql", fmt.Sprintf("%s:%s@tcp(%s)/notes", user, password, host))',
  'key = "internationalization"',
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
