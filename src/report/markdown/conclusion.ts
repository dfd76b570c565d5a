import type { Cell } from '../../audit/schema.ts';
import { changedFrom, DAGGER } from '../panel.ts';
import { series } from '../text.ts';
import { MEANING, unreadShare } from '../wording.ts';
import { cellName } from './contributions.ts';
import { isStore } from './phrases.ts';
import type { Selection } from './selection.ts';
import { blocks, bullets, code } from './syntax.ts';

function memory({ objects }: Selection): string {
  const stores = objects.filter(isStore).filter(({ use }) => use === 'memory');
  const names = (lifetime: string): string =>
    series(stores.filter((store) => store.lifetime === lifetime).map(({ name }) => code(name)));
  const kept = [
    names('durable') && `across sessions in ${names('durable')}`,
    names('session') && `within a session in ${names('session')}`,
  ].filter(Boolean);
  return kept.length > 0 ? ` Memory is kept ${kept.join(', and ')}.` : '';
}

export function conclusion(selection: Selection): string {
  const { audit } = selection;
  const where = (test: (cell: Cell) => boolean): Cell[] => audit.cells.filter(test);
  const ids = (cells: Cell[]): string => series(cells.map((cell) => cellName(audit, cell)));
  const meanings = (cells: Cell[]): string =>
    cells.map((cell) => `${MEANING[cell.id]} (${cellName(audit, cell)})`).join('; ');
  const wired = where(({ status }) => status === 'wired');
  const claimed = where(({ status }) => status === 'claimed');
  const denied = where(({ reason }) => reason === 'excluded');
  const unseen = where(({ reason }) => reason === 'not-found');
  const unread = where(({ reason }) => reason === 'not-analysed');
  const changed = where((cell) => changedFrom(audit, cell) !== undefined);
  const disputed = where(({ disputes = [] }) => disputes.length > 0);
  const unrun = wired.some(({ id, label }) => id === 'later_use' && label === 'not_stated');
  const lines = [
    wired.length > 0 ? `The code has routes for ${ids(wired)}.${memory(selection)}` : 'No route was traced in code.',
    claimed.length > 0 && `Prose alone supports that ${meanings(claimed)}.`,
    denied.length > 0 && `The sources deny that ${meanings(denied)}.`,
    unseen.length > 0 && `Nothing was found for ${ids(unseen)}. Not found does not mean absent.`,
    unread.length > 0 && `${unreadShare(audit)} was not analysed, which leaves ${ids(unread)} open.`,
    unrun && 'Code would load a revision, but no source reports a run under one, so `later_use` is not stated.',
    changed.length > 0 && `What is said of ${ids(changed)} rests on model review.`,
    disputed.length > 0 && `Model review${DAGGER} disputes evidence for ${ids(disputed)}, which changes no status.`,
    wired.length + claimed.length > 0 &&
      'No run or comparison was inspected, so nothing here shows that a route is taken in use, or that it helps.',
  ];
  return blocks('## Bounded conclusion', bullets(lines.filter((line) => line !== false)));
}
