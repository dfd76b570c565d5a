import { describe, expect, test } from 'vitest';
import { audit } from '../../../src/index.ts';
import { renderMarkdown } from '../../../src/report/markdown/index.ts';
import { TIMEOUT } from '../../support/cells.ts';
import { project } from '../../support/project.ts';

const python = (body) => ({
  'main.py': `import json, shutil, subprocess
from pathlib import Path
from openai import OpenAI

client = OpenAI()
RULES = Path("rules.md")
MOST = 50
ALLOWED = {"tone", "format"}

def ask(text, system="Be brief."):
    messages = [{"role": "system", "content": system}, {"role": "user", "content": text}]
    return client.chat.completions.create(model="gpt-4o", messages=messages).choices[0].message.content

def passes(text):
    Path("trial.tmp").write_text(text)
    return subprocess.run(["pytest", "-q"]).returncode == 0

def score(text):
    return sum(ask(case["q"], text) == case["a"] for case in json.load(open("cases.json")))

def save(text):
    RULES.write_text(text)

def improve(complaint):
    old = RULES.read_text()
    new = ask("Rewrite the rules. " + old + complaint)
${body.replace(/^/gm, '    ')}

while True:
    line = input("> ")
    print(ask(line, RULES.read_text() + Path("skills/tone.md").read_text()))
    improve(line)
`,
});

const typescript = (body) => ({
  'package.json': '{"name":"wren","type":"module","scripts":{"start":"tsx main.ts"}}',
  'main.ts': `import { execSync, spawnSync } from 'node:child_process';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline/promises';
import OpenAI from 'openai';

const client = new OpenAI();
const terminal = createInterface({ input: process.stdin, output: process.stdout });
const RULES = 'rules.md';
const MOST = 50;
const ALLOWED = ['tone', 'format'];

async function ask(text: string, system = 'Be brief.') {
  const messages = [{ role: 'system', content: system }, { role: 'user', content: text }];
  return (await client.chat.completions.create({ model: 'gpt-4o', messages })).choices[0].message.content;
}

function check() {
  try {
    execSync('npm test');
    return { ok: true };
  } catch {
    return { ok: false };
  }
}

async function improve(complaint: string) {
  const old = readFileSync(RULES, 'utf8');
  const next = await ask('Rewrite the rules. ' + old + complaint);
${body}
}

while (true) {
  const line = await terminal.question('> ');
  console.log(await ask(line, readFileSync(RULES, 'utf8') + readFileSync('skills/tone.md', 'utf8')));
  await improve(line);
}
`,
});

const PY_LIST = 'rules = old.splitlines()\nrules.append(new)\n';
const PY_SKILL = (test) =>
  `edit = json.loads(new)\nif ${test}:\n    return\nPath(f"skills/{edit['name']}.md").write_text(edit["body"])`;
const PYTHON = [
  ['verified', 'if passes(new):\n    save(new)'],
  ['verified', 'if subprocess.run(["pytest"]).returncode != 0:\n    return\nsave(new)'],
  ['verified', 'subprocess.run(["pytest"], check=True)\nsave(new)'],
  ['verified', 'if score(new) > score(old):\n    save(new)'],
  ['', 'if score(new) < score(old):\n    save(new)'],
  ['', 'passes(new)\nsave(new)'],
  ['', 'if not passes(new):\n    save(new)'],
  ['', 'if not passes(new):\n    print("failed")\nsave(new)'],
  ['', 'if passes(new) or len(complaint) > 9:\n    save(new)'],
  ['', 'if passes(new):\n    save(new)\nelse:\n    save(new)'],
  ['', 'verified = ask("Do these rules pass the tests? " + new)\nif verified == "yes":\n    save(new)'],
  ['', 'try:\n    subprocess.run(["pytest"], check=True)\nexcept Exception:\n    pass\nsave(new)'],
  ['', 'if subprocess.run(["git", "status"]).returncode == 0:\n    save(new)'],
  ['enforced', 'if input(f"Apply {new}? ").lower() not in ("y", "yes"):\n    return\nsave(new)'],
  ['', 'if input("Apply? ") == "n":\n    save(new)'],
  ['', 'input("Apply? ")\nsave(new)'],
  ['capped', `${PY_LIST}save("\\n".join(rules[-MOST:]))`],
  ['capped', `${PY_LIST}while len(rules) > MOST:\n    rules.pop(0)\nsave("\\n".join(rules))`],
  ['capped', 'if len(new) < 20 or len(new) > MOST:\n    return\nsave(new)'],
  ['', 'if len(new) < MOST:\n    return\nsave(new)'],
  ['', 'if len(complaint) > MOST:\n    return\nsave(new)'],
  ['', 'save(old + new[:MOST])'],
  ['', `${PY_LIST}print(rules[-MOST:])\nsave("\\n".join(rules))`],
  ['reversible', 'shutil.copy(RULES, "versions/last.bak")\nsave(new)'],
  ['reversible', 'if RULES.exists():\n    Path("before.txt").write_text(old)\nsave(new)'],
  ['', 'save(new)\nshutil.copy(RULES, "versions/last.bak")'],
  ['', 'shutil.copy("cases.json", "backup.json")\nsave(new)'],
  ['scoped', PY_SKILL('edit["name"] not in ALLOWED')],
  ['', PY_SKILL('edit["name"] in ALLOWED')],
  ['', PY_SKILL('edit["mood"] not in ALLOWED')],
];

const SAVE = 'writeFileSync(RULES, next);';
const TS_SKILL = (test) =>
  `const edit = JSON.parse(next);\nif (${test}) return;\nwriteFileSync(\`skills/\${edit.name}.md\`, edit.body);`;
const TYPESCRIPT = [
  ['verified', `const { ok } = check();\nif (!ok) return;\n${SAVE}`],
  ['verified', `if (spawnSync('npx', ['vitest', 'run']).status === 0) ${SAVE}`],
  ['', `check();\n${SAVE}`],
  ['', `if (check()) ${SAVE}`],
  ['', `const verdict = await ask('Verify: ' + next);\nif (verdict.includes('yes')) ${SAVE}`],
  ['enforced', `const answer = await terminal.question('Apply? [y/N]');\nif (answer !== 'y') return;\n${SAVE}`],
  ['', `const answer = await terminal.question('Apply? [y/N]');\nif (answer) ${SAVE}`],
  ['capped', "const rules = [...old.split('\\n'), next].slice(-MOST);\nwriteFileSync(RULES, rules.join('\\n'));"],
  ['', 'writeFileSync(RULES, old + next.slice(0, MOST));'],
  ['reversible', `copyFileSync(RULES, 'versions/last.bak');\n${SAVE}`],
  ['', `if (complaint === 'keep') copyFileSync(RULES, 'versions/last.bak');\n${SAVE}`],
  ['scoped', TS_SKILL('!ALLOWED.includes(edit.name)')],
  ['', TS_SKILL('!ALLOWED.includes(complaint)')],
];

const wired = ({ rubrics }) => rubrics[0].items.filter(({ status }) => status === 'wired');

describe.each([
  ['Python', python, PYTHON],
  ['TypeScript', typescript, TYPESCRIPT],
])('%s', { timeout: TIMEOUT }, (_, program, cases) => {
  test.each(cases)('wires "%s" in %j', async (expected, body) => {
    const result = await audit(project(program(body)));
    expect(result.cells.find(({ id }) => id === 'revision').status).toBe('wired');
    expect(String(wired(result).map(({ id }) => id))).toBe(expected);
  });
});

test('a gate is cited from the test to the write, and goes with a route that the user rejects', async () => {
  const folder = project(python(PYTHON[0][1]));
  const result = await audit(folder);
  const [{ anchors, on }] = wired(result)[0].evidence;
  expect(anchors.map(({ quote }) => quote.trim())).toEqual([
    'return subprocess.run(["pytest", "-q"]).returncode == 0',
    'if passes(new):',
    'RULES.write_text(text)',
  ]);
  expect(renderMarkdown(result)).toContain(`Wired on \`${on}\`. A test is run`);

  const decisions = [{ verdict: 'reject', cell: 'revision', evidence: on, reason: 'Only a demo.' }];
  const review = `${project({ 'review.json': JSON.stringify({ schemaVersion: 1, decisions }) })}/review.json`;
  expect(wired(await audit(folder, { review, rubric: ['safeguards'] }))).toEqual([]);
});
