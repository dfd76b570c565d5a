import { type Audit, slug, uniqueIds } from '../../audit/index.ts';
import type { CellId } from '../../core/index.ts';
import { type Block, type Inline, section } from '../document/tree.ts';
import { oneLine } from '../text.ts';

/** An audit, and the id of its part of the page. */
export interface System {
  audit: Audit;
  id: string;
}

/** What a survey calls the audit's file, without `.json`. */
export function fileStem({ system }: Audit): string {
  return system.variant?.id ?? slug(system.name);
}

/** A survey lists a case that failed, with no cells. */
export function isAudited({ audit }: System): boolean {
  return audit.cells.length > 0;
}

export function systemsOf(audits: Audit[]): System[] {
  const unique = uniqueIds();
  return audits.map((audit) => ({ audit, id: unique(slug(fileStem(audit))) }));
}

/** An element's id, which is also its deep link: `system/cell/evidence/step`. */
export function address({ id }: System, ...parts: string[]): string {
  return [id, ...parts.map((part) => part.replace('->', '-').replace(/[^\p{L}\p{N}_-]/gu, '-'))].join('/');
}

export function systemName({ system: { name, variant } }: Audit): string {
  return oneLine(variant?.label && !name.includes(variant.label) ? `${name} (${variant.label})` : name);
}

export function cellLink(system: System, id: CellId): Inline {
  return { type: 'cell', id, address: address(system, id) };
}

/** A section that links within a page can lead to. */
export function part(system: System, name: string, title: string, ...content: Block[]): Block {
  return { ...section(title, content), address: address(system, name) };
}
