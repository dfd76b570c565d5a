import { join } from 'node:path';
import { blocks, bullets, COLUMNS, plural, table, text } from '../../report/index.ts';
import type { Agreement } from './agreement.ts';
import { holdsOwn, isVote, refuseForeign, tablesIn } from './own-files.ts';
import { json, renderCounts, renderTable } from './render.ts';
import type { Opinion, Votes } from './votes.ts';

function figures({ items, unanimous, percent, kappa }: Agreement): string[] {
  const share = percent === null ? 'undefined' : `${percent.toFixed(1)}%`;
  return [`${items}`, `${unanimous}`, share, kappa?.toFixed(3).replace('-0.000', '0.000') ?? 'undefined'];
}

function agreementTable({ agreement: { cells, ...groups } }: Votes): string {
  const lines = Object.entries({ ...groups, ...cells }).map(([name, each]) => [text(name), ...figures(each)]);
  return table(['Cells', 'Compared', 'Unanimous', 'Agreement', "Fleiss' kappa"], lines);
}

function opinionLine({ reviewer, label, rationale, locator, quote, what }: Opinion): string[] {
  const why = [rationale, what && `Changes: ${what}`].filter(Boolean).join(' ');
  return [reviewer, label, why, locator ?? '', quote ?? ''].map(text);
}

function disagreements(votes: Votes): string {
  const disputed = votes.variants.flatMap(({ id, reviewers, cells }) =>
    COLUMNS.flatMap((column) => {
      const { label, opinions } = cells[column];
      const silent = reviewers.filter((name) => !opinions.some(({ reviewer }) => reviewer === name));
      if (silent.length === 0 && opinions.every((opinion) => opinion.label === label)) return [];
      const lines = [...opinions.map(opinionLine), ...silent.map((name) => [text(name), 'left out', '', '', ''])];
      return blocks(
        `### ${text(`${id}, ${column}: ${label}`)}`,
        table(['Reviewer', 'Label', 'Rationale', 'Locator', 'Quote'], lines),
      );
    }),
  );
  const lone = votes.variants.filter((each) => each.lone).map(({ id, reviewers }) => text(`${id}, by ${reviewers[0]}`));
  return blocks(
    '# Disagreements',
    '## Agreement',
    agreementTable(votes),
    'Only cells that two or more reviews judged are compared. Kappa is undefined where all verdicts are the same.',
    lone.length > 0 && blocks('## Lone reviews', 'These stand with no vote.', bullets(lone)),
    '## Cells on which the reviews differ',
    blocks(...disputed) || 'None.',
  );
}

/** Throws if a vote would replace a file in this folder that no vote wrote. */
export function checkVoteFolder(folder: string): void {
  const isVoted = holdsOwn(join(folder, 'votes.json'), isVote);
  refuseForeign('vote', [
    [join(folder, 'votes.json'), isVote],
    [join(folder, 'disagreements.md'), isVote],
    ...tablesIn(folder, isVoted),
  ]);
}

/** The files that a vote writes, by name, and what to tell the user. */
export function renderVote(votes: Votes): { files: Record<string, string>; summary: string } {
  const { rows, reviewers, variants } = votes;
  const lone = variants.filter((variant) => variant.lone).length;
  const size = `${plural(rows.length, 'variant')}, ${plural(reviewers.length, 'reviewer')}`;
  return {
    files: {
      'votes.json': json(votes),
      'disagreements.md': `${disagreements(votes)}\n`,
      'table.md': renderTable(rows, 'md'),
      'table.csv': renderTable(rows, 'csv'),
      'counts.json': renderCounts(rows),
    },
    summary: `${size}, ${plural(lone, 'lone review')}.\n\n${agreementTable(votes)}\n`,
  };
}
