import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { readRows, renderTable, rowOf } from '../../../src/survey/table/index.ts';
import { auditOf, claim, route } from '../../audit/findings.ts';
import { project } from '../../support/project.ts';

const PUBLISHED = fileURLToPath(new URL('../../../corpus/survey/published.csv', import.meta.url));
const COMMIT = '4f0c2a9d'.repeat(5);
const pal = rowOf(
  auditOf({
    system: { name: 'Pal', domain: 'digital', cite: 'pal' },
    source: { revision: COMMIT },
    routes: [route('M->A')],
    claims: [claim('S->M')],
  }),
);

/** The text of a paper that holds the table and its evidence, without white space, and what TeX complained of. */
function compile(columns, rows, options) {
  const cwd = project({
    'table.tex': renderTable(rows, 'latex', options),
    'evidence.tex': renderTable(rows, 'latex-evidence', options),
    'paper.tex': String.raw`\documentclass[${columns}]{article}
      \usepackage[T1]{fontenc}\usepackage{lmodern,amssymb,booktabs}
      \begin{document}Text.\input{table}\clearpage\appendix\input{evidence}
      \begin{thebibliography}{9}\bibitem{pal} Pal.\end{thebibliography}\end{document}`,
  });
  // The second pass resolves references.
  for (const _ of [1, 2]) {
    const { status, stdout } = spawnSync('pdflatex', ['-halt-on-error', '-no-shell-escape', 'paper'], { cwd });
    expect(status, String(stdout).slice(-1500)).toBe(0);
  }
  const log = readFileSync(join(cwd, 'paper.log'), 'latin1');
  return {
    text: execFileSync('pdftotext', ['-raw', 'paper.pdf', '-'], { cwd, encoding: 'utf8' }).replace(/\s+/g, ''),
    faults: log.match(/^(Overfull|Missing character|LaTeX Warning: (Float too|Citation|Reference|Label)).*/gm) ?? [],
  };
}

const noTex = !process.env.CI && spawnSync('kpsewhich', ['booktabs.sty', 'lmodern.sty']).status !== 0;

describe.skipIf(noTex).each(['onecolumn', 'twocolumn'])('in %s', (columns) => {
  test('a table has its caption, citation, level and legend, and its evidence the commit and lines', () => {
    const { text, faults } = compile(columns, [pal], { marks: 'status', caption: '100% of R&D' });
    expect(faults).toEqual([]);
    expect(text).toMatch(/Table1:100%ofR&D.*Pal\[1\].*L2.*wired:aroute.*claimedinprose/);
    expect(text).toMatch(new RegExp(`EvidenceforTable1.*commit${COMMIT}.*claimedat4f0c2a9d4f0c:README.md:3-4`));
    expect(text).toContain('wiredat4f0c2a9d4f0c:agent.py:3→:4');
  });

  test('a long table goes on over pages, and loses no row', async () => {
    const published = await readRows([PUBLISHED]);
    const more = Array.from({ length: 120 }, (_, at) => ({ ...pal, variant: `p${at}`, system: `Pal${at}x` }));
    const noted = more.map((row, at) =>
      at % 3 ? row : { ...row, note: `Remark ${at}. ${'Long words. '.repeat(15)}` },
    );
    const { text, faults } = compile(columns, [...published, ...noted]);
    expect(faults).toEqual([]);
    const [tables] = text.split('EvidenceforTable1');
    expect(tables).toContain('Table1(continued)');
    expect(more.filter(({ system }) => !tables.includes(system))).toEqual([]);
  });

  test('any name or path stays text', () => {
    const latin = String.fromCodePoint(...Array.from({ length: 0x180 }, (_, at) => at + 0xa0)).match(/.{1,16}/g);
    const plain = ['\\input{/none}', '}{$&#^_%~', '[1]*', '^^5cend', '\\end{document}', '<a|b>"c"', 'a--b'];
    const names = [...plain, ...latin, '小爱同学', 'Алиса 🙂', 'مساعد', 'a\u0000\u202e\n\nb', 'assistant'.repeat(12)];
    const rows = names.map((name, at) => ({
      ...pal,
      ...{ variant: `v${at}`, system: name, domain: name, note: name, cite: `${name}}` },
      model: { names: [name], lone: false, cells: ['M->A'] },
      sources: [{ id: 'SRC-1', location: name, revision: name }],
      evidence: { 'M->A': [{ source: 'SRC-1', path: `${name}/a.py`, startLine: 1, endLine: 2 }] },
    }));
    const { text, faults } = compile(columns, rows, { caption: '\\bye 小' });
    expect(faults).toEqual([]);
    for (const name of [...plain, '[U+5C0F][U+7231][U+540C][U+5B66]']) expect(text).toContain(`${name}/a.py:1-2`);
  });
});
