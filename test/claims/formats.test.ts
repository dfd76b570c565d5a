import { join } from 'node:path';
import { expect, test } from 'vitest';
import { audit } from '../../src/index.ts';
import { typeset } from '../../tools/bench/typeset.ts';
import { project } from '../support/project.ts';

const SECTIONS = {
  Introduction:
    'Wren is an AI assistant that is built on a large language model. It runs on a laptop, and this paper describes how the agent works.',
  'Related Work':
    'The agent rewrites its own system prompt based on user feedback. That design has drawn much study in recent years.',
  Method:
    'The assistant stores each conversation in long-term memory. Our agent retrieves relevant memories and adds them to the prompt before it answers.',
  'Future Work': 'The assistant proactively sends reminders without being asked. Nothing of this has been built.',
};
const sections = (write: (title: string, text: string, at: number) => string[]) =>
  Object.entries(SECTIONS).flatMap(([title, text], at) => write(title, text, at));

async function cellsOf(name: string, content: string | Buffer) {
  const { cells } = await audit(join(project({ [name]: content }), name));
  return cells.map(({ id, status, label, evidence }) => ({
    id,
    status,
    label,
    quotes: evidence.map(({ anchors }) => anchors[0].quote),
  }));
}

const markdown = ['# Wren', ...sections((title, text) => [`## ${title}`, text])].join('\n\n');
const html = `<!doctype html><main><h1>Wren</h1>${sections((title, text) => [`<h2>${title}</h2><p>${text}</p>`]).join('')}</main>`;
const latex = [
  '\\documentclass{article}\n\\title{Wren}\n\\begin{document}\n\\maketitle',
  ...sections((title, text) => [`\\section{${title}}`, text]),
  '\\end{document}',
].join('\n\n');
const pdf = await typeset(
  sections((title, text, at) => [
    `# ${at + 1} ${title}`,
    text.replace('conversation', 'conver-\fsation').replace('relevant ', 'relevant\f'),
  ]),
  { title: 'Wren', header: 'Preprint', columns: 2 },
);

test.each([
  ['paper.html', html],
  ['paper.tex', latex],
  ['paper.pdf', pdf],
])('%s gives the cells and quotes that the same text gives as Markdown', async (name, content) => {
  const expected = await cellsOf('paper.md', markdown);
  expect(expected.filter(({ status }) => status === 'claimed').length).toBeGreaterThan(1);
  expect(await cellsOf(name, content)).toEqual(expected);
});
