import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ToolResultBlockParam } from '@anthropic-ai/sdk/resources/messages';
import { expect, test } from 'vitest';
import { renderJson, renderMarkdown } from '../../../src/index.ts';
import { project } from '../../support/project.ts';
import { cellOf, finds, NOTHING, play, quote, VEILED, WREN } from './panel.ts';

const read = (path: string) => ({ name: 'read', input: { path } });
const search = (word: string, folder?: string) => ({ name: 'search', input: { words: [word], folder } });
const list = (folder?: string) => ({ name: 'list', input: { folder } });

/** One reviewer makes these calls, then answers. */
async function use(target: string | string[], tools: { name: string; input: object }[], json: object = NOTHING) {
  const { result, api } = await play(target, (_, n) => (n === 0 ? { tools } : { json }), { reviewers: 1 });
  const blocks = api.messages[1].messages.at(-1)?.content as ToolResultBlockParam[];
  const results = blocks.filter(({ type }) => type === 'tool_result');
  expect(results).toHaveLength(tools.length);
  const texts = results.map(({ content }) => JSON.stringify(content));
  return { result, results, texts, sent: JSON.stringify(api.requests.map(({ body }) => body)) };
}

// Made up, and joined here so that no scanner takes this file for a leak.
const KEY = ['sk', 'q7Zr4Vx9Lm2Kp8Wd3Nf6Hb1Jc5Tg0YsA'].join('-');
const PEM = ['u8Rk2Pq7Xw4Zn9Lb3Vc6Md1Hf5Jt0GyS', 'e3Wm7Qa1Zx5Cv9Bn2Lk6Jh0Gf4Ds8PoI'];
const PLAIN = 'w4Kz9Qx2Rv7Jm3Xp8Lc5';

test('no secret reaches the server, by any path', async () => {
  const label = 'PRIVATE KEY-----';
  const target = project({
    'README.md': `# Wren ${KEY}\n\nWren is an assistant. With ${PLAIN} it remembers your conversations across sessions.\n`,
    'main.py': WREN['main.py']
      .replace('client = OpenAI()', `client = OpenAI(api_key="${KEY}")\nTOKEN = "${PLAIN}"\nPATH = TOKEN + ".txt"`)
      .replaceAll('"notes.txt"', 'PATH')
      .concat(`    open("${KEY}.log", "a").write(question)\n    open("${PLAIN}.log", "a").write(question)\n`),
    'signing.py': `PEM = """-----BEGIN ${label}\n${PEM.join('\n')}\n-----END ${label}"""\nafter = "the key"\n`,
    'config.yaml': `url: postgres://wren:${PLAIN}@db/wren\n`,
    [`docs/${KEY}.md`]: 'A page.\n',
    [`docs/${PLAIN}.md`]: 'Another page.\n',
  });
  const secrets = [KEY.slice(3), ...PEM, PLAIN];
  const probes = secrets.map((secret) => search(secret.slice(0, 5)));
  const files = ['signing.py', 'README.md', 'main.py', 'config.yaml'].map(read);
  const { texts, sent, result } = await use(
    target,
    [...probes, ...files, list(), search('e'), search('page')],
    finds(['A->S'], [quote('client = OpenAI(api_key="[redacted]")', 'main.py')]),
  );
  for (const text of texts.slice(0, probes.length)) expect(text).toContain('No line matches.');
  expect(texts[probes.length]).toContain('5| after =');
  // An id holds a name in lower case, with hyphens.
  const letters = sent.toLowerCase().replace(/[^a-z0-9]/g, '');
  for (const secret of secrets) expect(letters).not.toContain(secret.slice(0, 8).toLowerCase());
  expect(result.panel?.reviews[0].cells.flatMap(({ anchors }) => anchors)).toMatchObject([
    { startLine: 3, quote: 'client = OpenAI(api_key="[redacted]")' },
  ]);
  expect(renderJson(result) + renderMarkdown(result)).not.toContain(PEM[0]);
});

test('what is ignored, linked from outside or outside cannot be read, found or quoted', async () => {
  const hidden = 'The heron stands in private water.';
  const target = project({
    ...WREN,
    '.gitignore': 'private/\n',
    'private/diary.md': hidden,
    'node_modules/heron/index.js': `// ${hidden}`,
    '.env': `NOTE=${hidden}`,
  });
  const outside = join(target, '../outside.md');
  writeFileSync(outside, hidden);
  symlinkSync(outside, join(target, 'link.md'));
  symlinkSync(join(target, '..'), join(target, 'up'));
  const paths = [
    'private/diary.md',
    'node_modules/heron/index.js',
    '.env',
    'link.md',
    'up/outside.md',
    '../outside.md',
    outside,
  ];
  const refused = [...paths.map(read), list('..'), list('private'), search('heron', '..')];
  const { results, texts, sent, result } = await use(
    target,
    [...refused, search('stands in'), read('./README.md')],
    finds(
      ['M->S'],
      paths.map((path) => quote(hidden, path)),
    ),
  );
  expect(results.map((each) => each.is_error === true)).toEqual([...refused.map(() => true), false, false]);
  expect(texts.at(-1)).toContain(`5| ${VEILED}`);
  expect(sent).not.toContain('private water');
  expect(result.panel?.reviews[0]).toMatchObject({ filesRead: ['README.md'], dropped: { quotes: paths.length } });
});

test('the files of several sources are told apart', async () => {
  const targets = [project({ 'README.md': `# Lark\n\n${VEILED}\n` }), project(WREN)];
  const path = 'SRC-2/README.md';
  const { texts, result } = await use(targets, [read(path)], finds(['M->S'], [quote(VEILED, path)]));
  expect(texts[0]).toContain('# Wren');
  expect(cellOf(result, 'M->S').evidence).toMatchObject([{ anchors: [{ source: 'SRC-2', startLine: 5 }] }]);
});
