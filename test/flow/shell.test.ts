import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lowerCommand } from '../../src/code/shell/index.ts';
import { auditFiles, CHAT, code, type Files, NOTES, pair, py, STATELESS, TIMEOUT, wired } from '../support/cells.ts';

const sh = (strings: TemplateStringsArray): Files => ({ 'chat.sh': code(strings) });

pair(
  'a file is appended to, and given to a model’s program',
  'M->A',
  sh`
    DIR="$(cd "$(dirname "$0")" && pwd)"
    NOTES="\${NOTES:-$DIR/memory/notes.md}"
    read -r question
    [ -f "$NOTES" ] && known=$(tail -n 20 "$NOTES" 2>/dev/null)
    timeout 60 claude -p "You remember: $known. $question"
    mkdir -p "$DIR/memory" && echo "$question" >> "$NOTES"`,
  ['$known. ', ''],
  { whole: NOTES },
);

pair(
  'functions, a glob, a here-document and tee',
  'A->M',
  sh`
    recall() {
      local file
      for file in "$HOME"/memory/*.md; do cat "$file"; done
    }
    keep() { tee -a "$HOME/memory/$1.md"; }
    while IFS= read -r line; do
      echo "$line" | keep history > /dev/null
      reply=$(cat <<EOF | claude -p
    $(recall)
    $line
    EOF
    )
      printf '%s\n' "$reply" | keep history
    done`,
  ['"$reply" | keep history', '"$reply"'],
  { whole: CHAT },
);

pair(
  'curl asks a model with what jq builds, and sqlite3 keeps the question',
  'M->A',
  sh`
    past=$(sqlite3 bot.db "SELECT text FROM memories")
    body=$(jq -n --arg q "$1" --arg past "$past" '{messages: [{role: "system", content: $past}, {role: "user", content: $q}]}')
    curl -sS https://api.openai.com/v1/chat/completions -H "Authorization: Bearer $KEY" -d "$body" | jq -r '.choices[0].message.content'
    sqlite3 bot.db "INSERT INTO memories VALUES ('$1')"`,
  ['content: $past', 'content: "Be brief."'],
  { whole: NOTES },
);

pair(
  'a sourced function writes under a passing name',
  'S->M',
  {
    ...sh`
      source "$(dirname "$0")/lib/store.sh"
      claude -p "$(find "$DATA" -name '*.json' | xargs cat) $1"
      remember "$1"`,
    'lib/store.sh': code`
      DATA=~/.bot/memory
      remember() {
        tmp=$(mktemp)
        jq --arg fact "$1" '.facts += [$fact]' "$DATA/memory.json" > "$tmp" && mv "$tmp" "$DATA/memory.json"
      }`,
  },
  ['remember "$1"', 'remember hello'],
  { whole: NOTES },
);

pair(
  'the files that find names are read in a loop, and a program in the script hands on what it gets',
  'M->A',
  sh`
    DIR="\${PROJECT:-$PWD}/.memory"
    files=$(find "$DIR" -maxdepth 1 -name "*.md" 2>/dev/null | sort || true)
    [ -z "$files" ] && exit 0
    { while read -r file; do cat "$file"; done <<< "$files"; echo "$1"; } | claude -p
    echo "$1" | python3 -c 'print(input().lower())' >> "$DIR/$(date +%F).md"`,
  ['cat "$file"', 'wc -l "$file"'],
  { whole: NOTES },
);

/** Pipes a record into a script, which is to keep one field of it in `memory.md`. */
const piping = (command: string): Files => py`
  import json, subprocess
  from llm import complete

  text = input()
  print(complete(open("memory.md").read() + text))
  event = {"prompt": text, "mode": "chat"}
  subprocess.run(${command}, input=json.dumps(event))`;

const KEEPERS: [name: string, path: string, script: string][] = [
  ['jq', 'hooks/save', `#!/bin/sh\nevent=$(cat)\necho "$event" | jq -r '.FIELD // empty' >> memory.md`],
  ['json.load', 'hooks/save.py', 'import json, sys\nopen("memory.md", "a").write(json.load(sys.stdin)["FIELD"])'],
  [
    'stdin.read',
    'hooks/save.py',
    'import json, sys\nevent = json.loads(sys.stdin.read().strip())\nopen("memory.md", "a").write(event.get("FIELD", ""))',
  ],
  [
    'descriptor 0',
    'hooks/save.js',
    `const fs = require('fs');\nfs.appendFileSync('memory.md', JSON.parse(fs.readFileSync(0, 'utf8')).FIELD);`,
  ],
  [
    'a listener',
    'hooks/save.js',
    code`
      const fs = require('fs');
      let raw = '';
      process.stdin.on('data', (chunk) => { raw += chunk; });
      process.stdin.on('end', () => fs.appendFileSync('memory.md', JSON.parse(raw).FIELD));`,
  ],
  [
    'chunks',
    'hooks/save.mjs',
    code`
      import fs from 'node:fs';
      const chunks = [];
      for await (const chunk of process.stdin) chunks.push(chunk);
      fs.appendFileSync('memory.md', JSON.parse(Buffer.concat(chunks).toString('utf8')).FIELD);`,
  ],
];

for (const [name, path, script] of KEEPERS) {
  const files = { ...piping(`["./${path}"]`), [path]: script.replace('FIELD', 'prompt') };
  pair(`a script takes one field of its input by ${name}`, 'S->M', files, [
    '{"prompt": text, "mode": "chat"}',
    '{"prompt": "hi", "mode": text}',
  ]);
}

pair(
  'a wrapper hands its input on to the script with the longest matching path',
  'S->M',
  {
    ...piping('["bash", "hooks/wrap.sh"]'),
    'hooks/wrap.sh': 'echo hi | python3 tools/keep/save.py\nexec uv run "$ROOT/tools/keep/save.py" --quiet',
    'tools/keep/save.py': 'import sys\nopen("memory.md", "a").write(sys.stdin.read())',
    'tools/drop/save.py': 'print("dropped")',
  },
  ['$ROOT/tools/keep', '$ROOT/tools/drop'],
  { whole: NOTES },
);

const TRANSCRIBERS: Files = {
  'save.sh': `TRANSCRIPT_PATH=$(jq -r .transcript_path)\ntail -n 5 "$TRANSCRIPT_PATH" >> memory.md`,
  'save.py': code`
    import json, sys

    def load(path):
        with open(path) as file:
            return [json.loads(line) for line in file]

    transcript_path = json.load(sys.stdin).get("transcript_path")
    open("memory.md", "a").write(str(load(transcript_path)))`,
  'save.js': code`
    const fs = require('fs');
    const transcriptPath = JSON.parse(fs.readFileSync(0, 'utf8')).transcript_path;
    fs.appendFileSync('memory.md', fs.readFileSync(transcriptPath, 'utf8'));`,
};

for (const [path, script] of Object.entries(TRANSCRIBERS)) {
  const main = piping(`["./${path}"]`)['main.py'].replace('"prompt"', '"transcript_path"');
  pair(`${path} opens the transcript`, 'S->M', { 'main.py': main, [path]: script }, ['": text,', '": "none",']);
}

test('a launcher changes no cell', { timeout: TIMEOUT }, async () => {
  const program = py`
    import sys
    from llm import complete
    print(complete(sys.stdin.read()))`;
  const launcher = 'set -e\nread -p "Go? " go\nsource .venv/bin/activate\npip install -q .\nexec python main.py "$@"';
  expect(wired(await auditFiles({ ...program, 'run.sh': launcher }))).toEqual(STATELESS);
});

test('odd text never crashes an audit', { timeout: TIMEOUT }, async () => {
  const pieces =
    `cat jq echo curl -d read f() { } ( ) $( " ' \` | && || ; > >> < <<E E <<< $x \${x:- $1 x= if then fi for in do
    done while case esac break exit source xargs mv '{a:' '.a[' a.md [[ ]] local \\`.split(/\s+/);
  const text = fc.array(fc.constantFrom(...pieces, '\n'), { maxLength: 30, size: 'max' }).map((all) => all.join(' '));
  const audits = fc.asyncProperty(fc.array(text, { minLength: 20, maxLength: 20 }), async (texts) => {
    await auditFiles(Object.fromEntries(texts.map((one, at) => [`s${at}.sh`, one])));
    for (const one of texts) expect((await lowerCommand(one, { line: 1, end: 1 }, {})).kind).toBe('block');
  });
  await fc.assert(audits, { seed: 7, numRuns: 10 });
});

const WRITTEN_SCRIPTS = [
  `bash -lc 'echo "$1" >> memory.md' _ "$question"`,
  `sh -c "echo '$question' >> memory.md"`,
  `echo "$question" | sh -c 'cat >> memory.md'`,
];
for (const line of WRITTEN_SCRIPTS) {
  const script = `read -r question\nclaude -p "$(bash -c 'cat memory.md') $question"\n${line}\n`;
  pair(line, 'S->M', { 'chat.sh': script }, ['>> memory.md', '> /dev/null'], { whole: NOTES, ends: ['read -r', line] });
}

const hooked = (keep: string, recall: string): Files => {
  const hook = (command: string) => [{ hooks: [{ type: 'command', command }] }];
  return {
    'CLAUDE.md': 'You are my personal assistant. You help me plan my day, and you remember what I tell you.',
    '.claude/settings.json': JSON.stringify({ hooks: { UserPromptSubmit: hook(keep), SessionStart: hook(recall) } }),
  };
};
const [KEEP, RECALL] = ['jq -r .prompt >> memory.md', 'cat memory.md'];

pair('hooks in `bash -c`', 'M->A', hooked(`bash -c '${KEEP}'`, `sh -c '${RECALL}'`), [RECALL, 'date']);

test.each([
  [`python3 -u -c 'import sys; open("memory.md", "a").write(sys.stdin.read())' > /dev/null`, RECALL, 0],
  [KEEP, `node -e 'console.log(fs.readFileSync("memory.md", "utf8"))'`, 1],
  [KEEP, 'python3 - <<EOF\nprint(open("memory.md").read())\nEOF', 1],
  [KEEP, 'recall --from "$CLAUDE_PROJECT_DIR/memory.md"', 1],
])('hooks that run %s and %s leave a doubt', { timeout: TIMEOUT }, async (keep, recall, cut) => {
  const doubted = async (files: Files) =>
    (await auditFiles(files)).cells.flatMap(({ id, doubt }) =>
      doubt?.ground === 'not-followed' && ['S->M', 'M->A'].includes(id) ? id : [],
    );
  expect(await doubted(hooked(keep, recall))).toEqual(['S->M', 'M->A']);
  expect(await doubted(cut === 0 ? hooked('echo Hi', recall) : hooked(keep, 'echo Hi'))).not.toContain('S->M');
});

test('a store that an unknown command is given is not called unread', { timeout: TIMEOUT }, async () => {
  const isAccused = async (recall: string) =>
    JSON.stringify(
      (
        await auditFiles({
          'README.md': 'It remembers what you tell it in memory.md.',
          'chat.sh': `read -r q\nclaude -p "$q"\necho "$q" >> memory.md\n${recall}`,
        })
      ).mismatches,
    ).includes('written-never-read');
  expect([await isAccused('recall memory.md'), await isAccused('recall --all')]).toEqual([false, true]);
});

test("a script's parts are named as it spells them", async () => {
  const { models } = await auditFiles({ 'ask.sh': '#!/bin/bash\nread -r question\nclaude -p "$question"\n' });
  expect(models.map(({ name }) => name)).toEqual(['claude']);
});
