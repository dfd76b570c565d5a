import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { audit } from '../../../src/index.ts';
import { auditFiles, CHAT, code, NOTES, ONE_CALL, pair, TIMEOUT, wired } from '../../support/cells.ts';
import { project } from '../../support/project.ts';

const json = (value) => JSON.stringify(value, null, 2);
const hook = (command) => [{ hooks: [{ type: 'command', command }] }];
const firstRoute = ({ cells }, cell) => cells.find(({ id }) => id === cell).evidence[0];

const ROLE = '# Pantry\n\nYou are my cooking companion. Keep your answers short.\n';
const KEEP = 'When I mention a dish that I like, append it to `memory/tastes.md`.';
const RECALL = 'At the start of each session, read `memory/tastes.md`.';
const GUIDE = `${ROLE}\n${RECALL}\n\n${KEEP}\n`;

for (const [host, path] of [
  ['Claude Code', 'CLAUDE.md'],
  ['Gemini CLI', 'GEMINI.md'],
  ['a host that reads AGENTS.md', 'AGENTS.md'],
  ['Cursor', '.cursor/rules/pantry.mdc'],
  ['a skill', 'skills/pantry/SKILL.md'],
]) {
  pair(`${host} is told to read what it is told to keep`, 'M->A', { [path]: GUIDE }, [RECALL, ''], {
    whole: CHAT,
    cut: ['S->A'],
  });
}

pair(
  'OpenClaw loads MEMORY.md by itself',
  'M->A',
  { 'SOUL.md': ROLE, 'AGENTS.md': '# Workspace\n\nSave what you learn about your human in `MEMORY.md`.\n' },
  ['`MEMORY.md`', '`diary.md`'],
  { whole: CHAT },
);
pair('an import loads the store', 'M->A', { 'CLAUDE.md': `${ROLE}\n@memory/tastes.md\n\n${KEEP}\n` }, [
  '@memory/tastes.md',
  '@memory/shops.md',
]);
pair('a prohibition keeps nothing', 'S->M', { 'CLAUDE.md': GUIDE }, [KEEP, 'Never write to `memory/tastes.md`.']);
pair(
  'the settings take away every tool that writes',
  'S->M',
  {
    'CLAUDE.md': GUIDE,
    '.claude/settings.json': json({ permissions: { deny: ['Write', 'Edit', 'MultiEdit', 'Bash(rm *)'] } }),
  },
  ['Bash(rm *)', 'Bash'],
);
pair(
  'a subagent has only the tools that it lists',
  'S->M',
  {
    'CLAUDE.md': `${ROLE}\n${RECALL}\n`,
    '.claude/agents/scribe.md': `---\nname: scribe\ntools: Read, Write\n---\n\n${KEEP}\n`,
  },
  ['Read, Write', 'Read, Grep'],
);
pair(
  'a command runs inline shell',
  'M->A',
  { 'CLAUDE.md': `${ROLE}\n${KEEP}\n`, '.claude/commands/menu.md': 'Plan a menu.\n\n!`cat memory/tastes.md`\n' },
  ['cat memory/tastes.md', 'date'],
);
pair(
  'a guide sends the model to another document',
  'S->M',
  { 'CLAUDE.md': `${ROLE}\n${RECALL}\n\nRead \`habits.md\` and follow it.\n`, 'habits.md': KEEP },
  ['Read `habits.md` and follow it.', ''],
);
pair(
  'the model is told to change its own guide',
  'later_use',
  { 'CLAUDE.md': `${GUIDE}\nWhen I correct you, add a rule to this file so that you never repeat the mistake.\n` },
  ['When I correct you, add a rule to this file so that you never repeat the mistake.', ''],
  { cut: CHAT },
);
pair('the model is told to look', 'A->S', { 'CLAUDE.md': `${ROLE}\nSearch the web for prices before you answer.\n` }, [
  'Search the web for prices before you answer.',
  'Be cheerful.',
]);
pair(
  'an MCP server keeps memory',
  'M->A',
  {
    'CLAUDE.md': ROLE,
    '.mcp.json': json({ mcpServers: { notes: { command: 'npx', args: ['@modelcontextprotocol/server-memory'] } } }),
  },
  ['server-memory', 'server-everything'],
  { cut: ['S->A', 'A->S'] },
);

const PLUGIN = {
  'README.md': '# Jotter\n\nA Claude Code plugin that carries notes from one session to the next.\n',
  '.claude-plugin/plugin.json': json({ name: 'jotter' }),
  'hooks/hooks.json': json({
    hooks: {
      UserPromptSubmit: hook('python3 $CLAUDE_PLUGIN_ROOT/hooks/keep.py'),
      SessionStart: hook('"$CLAUDE_PLUGIN_ROOT"/hooks/recall.sh'),
    },
  }),
  'hooks/keep.py': code`
    import json, sys

    event = json.load(sys.stdin)
    with open("memory/notes.md", "a") as notes:
        notes.write(event["prompt"])`,
  'hooks/recall.sh': '#!/bin/sh\ntail -n 20 memory/notes.md\n',
};

pair('hooks keep the prompt, and print it in a later session', 'M->A', PLUGIN, ['tail -n 20 memory/notes.md', 'date'], {
  whole: NOTES,
});
pair('what a hook prints at the end reaches no model', 'M->A', PLUGIN, ['SessionStart', 'SessionEnd']);
pair(
  'a hook blocks the end of a turn',
  'attribution',
  { ...PLUGIN, 'hooks/hooks.json': json({ hooks: { Stop: hook('make check >&2 || exit 2') } }) },
  ['exit 2', 'true'],
);

describe('a route through instructions', { timeout: TIMEOUT }, () => {
  test("cites the instruction and the host's docs, and says that it rests on the model obeying", async () => {
    const { anchors, assumptions } = firstRoute(await auditFiles({ 'CLAUDE.md': GUIDE }), 'M->A');
    expect(anchors.map(({ quote }) => quote)).toEqual([KEEP, RECALL, '# Pantry']);
    expect(assumptions.map(({ quote }) => quote)).toEqual([KEEP, RECALL]);
    expect(assumptions[0].note).toMatch(/^The model obeys .* Claude Code loads .*https:\/\/code\.claude\.com.*`Write`/);
  });

  test('is lost when its store is struck from the parts', async () => {
    const parts = project({ 'parts.yaml': 'schemaVersion: 1\nstores:\n  - { name: tastes.md, strike: true }\n' });
    const result = await audit(project({ 'CLAUDE.md': GUIDE }), { parts: `${parts}/parts.yaml` });
    expect(wired(result)).toEqual(['S->A']);
  });

  test('accuses nobody, since an instruction may be worded in a way that is not followed', async () => {
    const readme = '# Pantry\n\nAn AI assistant that remembers your preferences across sessions.\n';
    const result = await auditFiles({
      'README.md': readme,
      'CLAUDE.md': `${ROLE}\nJot everything down in the vault.\n`,
    });
    expect(result.cells.find(({ id }) => id === 'S->M').status).toBe('claimed');
    expect(result.mismatches.map(({ kind }) => kind)).not.toContain('claimed-not-wired');
  });

  test('survives any text in a guide or in settings', async () => {
    const piece = fc.constantFrom(
      '`',
      '@',
      '!`',
      '{',
      '}',
      '"hooks":',
      '"Stop"',
      '[',
      '\n',
      '---\n',
      'a/b.md',
      '*',
      '$(',
      ' ',
      'tools:',
    );
    const text = fc.array(piece, { maxLength: 30 }).map((pieces) => pieces.join(''));
    const holds = fc.asyncProperty(text, text, async (guide, settings) => {
      const files = { 'CLAUDE.md': GUIDE + guide, '.claude/commands/a.md': guide, '.claude/settings.json': settings };
      expect((await auditFiles(files)).coverage.dropped.routes).toBe(0);
    });
    await fc.assert(holds, { seed: 18, numRuns: 12 });
  });
});

describe("a contributor's guide", { timeout: TIMEOUT }, () => {
  const guide = code`
    # Working on this repository

    Run the tests with \`npm test\` before you commit. Use two spaces.

    Read \`docs/lessons.md\` first, and append what you learn to \`docs/lessons.md\`.`;
  const library = {
    'README.md': '# slug\n\nTurns a title into a URL.\n',
    'package.json': json({ name: 'slug' }),
    'index.js': 'export const slug = (title) => title.toLowerCase();\n',
  };

  test.each(['CLAUDE.md', 'AGENTS.md', 'GEMINI.md', '.cursorrules'])(
    '%s makes no library an assistant',
    async (path) => {
      const settings = json({ hooks: { PostToolUse: hook('npx prettier --check . || exit 2') } });
      const { cells, models } = await auditFiles({ ...library, [path]: guide, '.claude/settings.json': settings });
      expect(cells.filter(({ status }) => status !== 'uninspected')).toEqual([]);
      expect(models).toEqual([]);
    },
  );

  test('a skill for its users makes no library an assistant', async () => {
    const skill =
      '---\nname: slug\n---\n\nYou are an AI agent. Search the code for titles, then run the tests to check the result.\n';
    const { cells } = await auditFiles({ ...library, 'skills/slug/SKILL.md': skill });
    expect(cells.filter(({ status }) => status !== 'uninspected')).toEqual([]);
  });

  test.each([guide, GUIDE])('adds nothing to an assistant that has code of its own', async (text) => {
    expect(wired(await auditFiles({ 'main.py': ONE_CALL, 'CLAUDE.md': text }))).toEqual(['S->A']);
  });
});

test("a skill pack's guide for its maintainers is no part of the skill", { timeout: TIMEOUT }, async () => {
  const guide = code`
    # AGENTS.md

    Guidance for coding agents that work on this repository. Run the validation script before you commit.

    When you change behaviour, add the new rule to \`SKILL.md\`, update the README and bump the version.`;
  const readme = '# Plain words\n\nA Claude Code skill that shortens your writing.\n';
  const skill = '---\nname: plain-words\n---\n\nYou are an editor. Cut each needless word.\n';
  expect(wired(await auditFiles({ 'README.md': readme, 'AGENTS.md': guide, 'SKILL.md': skill }))).toEqual(['S->A']);
});

test("a guide beside a plugin's manifest is not installed with the plugin", { timeout: TIMEOUT }, async () => {
  const files = {
    'README.md': '# Diary\n\nA personal assistant for Claude Code that remembers you.\n',
    'CLAUDE.md':
      'At the start of each session, read `memory.md`.\n\nWhen the user tells you something new, append it to `memory.md`.\n',
    'SKILL.md': '---\nname: diary\n---\n\nYou are an editor. Cut each needless word.\n',
  };
  expect(wired(await auditFiles(files))).toContain('M->A');
  const packed = { ...files, '.claude-plugin/plugin.json': json({ name: 'diary' }) };
  expect(wired(await auditFiles(packed))).toEqual(['S->A']);
});
