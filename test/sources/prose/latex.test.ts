import { expect, test, vi } from 'vitest';
import { INTRO, REWRITES, read, readme, SAVES } from './support.ts';

vi.setConfig({ testTimeout: 60_000 });

const tex = String.raw;
const paper = (body, preamble = '') =>
  `\\documentclass{article}${preamble}\n\\begin{document}\n${INTRO}\n\n${body}\n\\end{document}\n`;
const readPaper = (body, preamble = '') => read({ 'main.tex': paper(body, preamble) }, 'main.tex');

test('one text gives the same cells as Markdown, HTML and LaTeX', async () => {
  const { claimed } = await read({ 'a.md': readme(`${SAVES}\n\n- ${REWRITES}`) });
  expect(claimed).toEqual(expect.arrayContaining(['S->M', 'revision']));
  const html = `<h1>Wren</h1><p>${INTRO}<p>${SAVES}<ul><li>${REWRITES}</ul>`;
  expect((await read({ 'a.html': html }, 'a.html')).claimed).toEqual(claimed);
  expect((await readPaper(tex`${SAVES}\begin{itemize}\item ${REWRITES}\end{itemize}`)).claimed).toEqual(claimed);
});

test.each(['', 'main.tex'])('inputs share macros and sections (target %j)', async (target) => {
  const quote = tex`\sys{} \does{facts} from each chat to \emph{long-term} memory.`;
  const { saves, rewrites, skipped } = await read(
    {
      'main.tex': paper(
        `\\section{Related Work}\\input{parts/a}\n\\section{Method}\\input{parts/b.tex}\n% \\input{draft}`,
        tex`\input{names}`,
      ),
      'names.tex': tex`\def\sys{\textsc{Wren}}\newcommand{\does}[1]{saves #1}`,
      'parts/a.tex': REWRITES,
      'parts/b.tex': `\\input{main}\nIt is fast. ${quote}`,
      'draft.tex': `${INTRO} ${REWRITES}`,
    },
    target,
  );
  expect(saves).toMatchObject([{ path: 'parts/b.tex', startLine: 2, quote }]);
  expect([...rewrites, ...skipped]).toEqual([]);
});

test.each([
  [tex`\begin{figure}[t]\includegraphics[width=2cm]{a}\caption{${SAVES}}\label{a}\end{figure}`, SAVES],
  [tex`\begin{tabular}{@{}ll@{}}Part & Job \\ \hline Notes & ${SAVES} \\ \end{tabular}`, SAVES],
  [tex`It costs 5\% more. ${SAVES} % Really.`, SAVES],
  [tex`\textbf{Wren} saves\footnote{Not always.} facts from each chat to long-term~memory.`],
])('reads %s', async (body, quote = body) => {
  expect((await readPaper(body)).saves).toMatchObject([{ startLine: 5, quote }]);
});

test.each([
  `% ${REWRITES}`,
  tex`\iffalse \ifx a b \fi ${REWRITES} \fi`,
  tex`\begin{comment}${REWRITES}\end{comment}`,
  tex`\begin{verbatim}${REWRITES}\end{verbatim}`,
  tex`\newcommand{\hide}[1]{}\hide{${REWRITES}}`,
  tex`\bibliography{refs} ${REWRITES}`,
  tex`\begin{thebibliography}{9}\bibitem{a} ${REWRITES}\end{thebibliography}`,
])('claims nothing from %s', async (body) => {
  const { saves, rewrites } = await readPaper(`${SAVES}\n\n${body}`);
  expect(saves).toHaveLength(1);
  expect(rewrites).toEqual([]);
});

test('an input that is missing or outside the folder is reported', async () => {
  const files = { 'paper/main.tex': paper(tex`\input{../other}`), 'other.tex': SAVES };
  const { saves, skipped, unknown } = await read(files, 'paper/main.tex');
  expect(saves).toEqual([]);
  expect(skipped).toMatchObject([{ reason: expect.stringContaining('\\input{../other}') }]);
  expect(unknown).toContain('S->M');
});

test('macros that multiply are stopped and reported', async () => {
  const names = [...'abcdefghijklmn'];
  const macros = names.slice(1).map((name, at) => `\\def\\${name}{${`\\${names[at]}`.repeat(9)}}`);
  expect((await readPaper(tex`\n`, macros.join(''))).skipped).toMatchObject([{ path: 'main.tex' }]);
});
