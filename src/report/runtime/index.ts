import type { Audit } from '../../audit/index.ts';
import { blocks, bullets, text } from '../document/markdown.ts';
import { frontMatter } from '../markdown/front-matter.ts';
import { fitted } from '../markdown/room.ts';
import { changedFrom, DAGGER } from '../panel.ts';
import { plural, series } from '../text.ts';
import { overruledNotes, USER_MARK } from '../user-review.ts';
import { account } from './account.ts';
import { records } from './records.ts';
import { View } from './view.ts';

/** Records of one kind. */
const SIZES = [4, 3, 2, 1];

function annotations({ audit, runtime, listed, routes, stores, models, objects, guidance, isFull }: View): string {
  const left = Object.entries({
    'listed entry path': listed.length - routes.length,
    'named file or setting': runtime.found.objects - objects.length,
    'instruction file': runtime.found.guidance - guidance.length,
    'model call': audit.models.length - models.length,
    store: audit.stores.length - stores.length,
  }).flatMap(([noun, count]) =>
    count > 0 ? [plural(count, noun, noun.replace('file or', 'files or').concat('s'))] : [],
  );
  const changed = (cells: { id: string }[]): string =>
    cells.length > 0 ? ` That changed ${series(cells.map(({ id }) => text(id)))}.` : '';
  const notes = [
    left.length > 0 && `No record is given for ${series(left)}.${isFull ? '' : ' `--full` shows more.'}`,
    audit.panel &&
      `${DAGGER} marks what a model reviewer contributed.${changed(audit.cells.filter((cell) => changedFrom(audit, cell)))}`,
    audit.userReview && `${USER_MARK} marks what the user's review decided.${changed(audit.userReview.changed)}`,
    ...overruledNotes(audit).map(text),
  ].filter((note) => typeof note === 'string');
  return blocks('## Annotations', bullets(notes) || 'none');
}

function write(view: View): string {
  const { audit } = view;
  const { system } = audit;
  const opening = frontMatter(
    audit,
    'runtime',
    `The entry paths, effects and controls of ${system.name}, from its code`,
  );
  return `${blocks(opening, `# ${text(system.name)}: runtime report`, account(view), records(view), annotations(view))}\n`;
}

/** The runtime report: how the system is entered, what it can do from there, and what holds it back. */
export function renderRuntime(audit: Audit, { full = false }: { full?: boolean } = {}): string {
  return fitted(full ? [undefined] : SIZES, (most) => write(new View(audit, most)));
}
