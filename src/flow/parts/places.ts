import type { Holding, Value } from '../../code/index.ts';
import type { Library, Medium } from '../catalogue/schema.ts';
import { withoutComments } from '../graph/statements.ts';
import { HOLES } from '../graph/texts.ts';

/** What tells one store from another. Unknown parts are `*`. */
export interface Place {
  medium: Medium;
  name: string;
  /** Another name of its table: a model class's in SQL, or that of the table behind a view. */
  alias?: string | undefined;
  /** For a file, the nearest folder with a known name. */
  folder?: string | undefined;
  /** For a file, the folder that holds it, where the code spells that out. */
  parent?: string | undefined;
  /** For a file, the whole path, with the names of its unknown parts. */
  path?: string | undefined;
  /** The variables that hold the folders above a file. */
  roots?: ReadonlySet<string> | undefined;
  /** Where the unknown parts came from, if nothing of the name is known. */
  origin?: string | undefined;
  library?: Library | undefined;
}

const starred = (text: string): string => text.replace(HOLES, '*').replace(/\*+/g, '*');
const isKnown = (text: string): boolean => /[\p{L}\d]/u.test(text);
const stem = (name: string): string => name.replace(/(?<=.)\.\w+$/, '');

export function placeOf(medium: Medium, text: string, library: Library | undefined): Place {
  const origin = text.match(HOLES)?.at(-1)?.slice(1, -1);
  const segments = starred(text)
    .split(/[/\\]/)
    .filter((segment) => segment && !/^[.~]+$/.test(segment));
  if (medium !== 'file') {
    const name = segments.filter(isKnown).join('/');
    return { medium, name: name || '*', origin: name ? undefined : origin, library };
  }
  // A file is often written under a passing name and then renamed.
  const name = (segments.at(-1) ?? '*').replace(/(.)\.(\*\.)?(tmp|temp|part)(\W?\*)*$/, '$1');
  const folder = segments.slice(0, -1).findLast((segment) => isKnown(segment) && !/\w\.[a-z]{2,5}\*?$/.test(segment));
  const origins = text.match(HOLES) ?? [];
  return {
    medium,
    name,
    folder,
    parent: text.includes('..')
      ? undefined
      : segments
          .at(-2)
          ?.match(/^[\p{L}\d._ -]+$/u)?.[0]
          .toLowerCase(),
    path: text,
    origin: isKnown(stem(name)) || folder ? undefined : origins[0]?.slice(1, -1),
    library,
  };
}

/** Whether the name can be spelt by putting some text for each `*` of the pattern. */
export function fits(pattern: string, name: string): boolean {
  let star = pattern.indexOf('*');
  if (star < 0) return pattern === name;
  if (!name.startsWith(pattern.slice(0, star))) return false;
  let at = star;
  for (let next = pattern.indexOf('*', star + 1); next >= 0; star = next, next = pattern.indexOf('*', star + 1)) {
    const found = name.indexOf(pattern.slice(star + 1, next), at);
    if (found < 0) return false;
    at = found + next - star - 1;
  }
  const tail = pattern.slice(star + 1);
  return name.length - at >= tail.length && name.endsWith(tail);
}

const tableNames = ({ name, alias }: Place): string[] =>
  [...name.split('/'), ...(alias ? [alias] : [])].map((one) => one.toLowerCase().replace(/[_\W]|s$/g, ''));

export const namesAgree = (one: Place, other: Place): boolean =>
  fits(one.name, other.name) || fits(other.name, one.name);

/** Whether a read of one place can get what was written to the other. */
export function isSamePlace(written: Place, read: Place): boolean {
  if ((written.medium === 'file') !== (read.medium === 'file')) return false;
  const alike = namesAgree(written, read);
  if (written.medium === 'file') {
    if (!alike || (written.parent && read.parent && written.parent !== read.parent)) return false;
    if (isKnown(stem(written.name)) && isKnown(stem(read.name))) return true;
    if (written.folder || read.folder)
      return (
        !!written.folder && !!read.folder && (fits(written.folder, read.folder) || fits(read.folder, written.folder))
      );
    return !!written.origin && written.origin === read.origin;
  }
  if (written.medium !== read.medium) return false;
  // Two clients of one library, with no name to tell them apart, are taken to open the same store.
  if (written.name === '*' || read.name === '*')
    return written.library === read.library && (!!written.library || written.origin === read.origin);
  if (written.medium === 'database') return tableNames(written).some((one) => tableNames(read).includes(one));
  return alike || `${written.name}/`.startsWith(`${read.name}/`) || `${read.name}/`.startsWith(`${written.name}/`);
}

/** Whether a write to a file of any name, in or below one folder, can be a write to this file. */
export function canReach(open: Place, file: Place): boolean {
  if (sharesRoot(open, file)) return true;
  if (open.folder) return false;
  // Two folders that are known only by their variables are taken to differ.
  return !open.path?.includes('/') || !open.roots?.size || !file.roots?.size;
}

export function sharesRoot(open: Place, file: Place): boolean {
  if (open.folder)
    return starred(file.path ?? '')
      .split('/')
      .includes(open.folder);
  return [...(open.roots ?? [])].some((root) => file.roots?.has(root));
}

export function labelOf({ name, folder, origin, library, medium }: Place): string {
  if (isKnown(stem(name))) return name;
  if (folder) return `${folder}/${name}`;
  // What a call made has a line in its origin, and the callee's name says little about the store.
  const variable =
    medium === 'file' && /:\d+$/.test(origin ?? '') ? '' : origin?.split('@')[0]?.replace(/^_+|[%#]\d+/g, '');
  return medium === 'file' ? (variable ? `${variable}${name.slice(1)}` : name) : variable || (library?.name ?? medium);
}

/** The tables that a statement writes and reads. A statement that writes reads nothing out. */
export function tablesOf(text: string): { written: string[]; read: string[] } {
  const statement = withoutComments(text).replace(/\bcreate\s+trigger\b[\s\S]*?(\bend\b|$)/gi, '');
  // Cypher has one graph, and no tables.
  if (/^\s*(MATCH|MERGE|CREATE|UNWIND|OPTIONAL MATCH)\b[^;]*\(\w*\s*:\s*[\w`⟨]/.test(statement)) {
    const writes = /\b(MERGE|CREATE|SET)\b/.test(statement);
    return { written: writes ? ['graph'] : [], read: writes ? [] : ['graph'] };
  }
  const named = (pattern: RegExp): string[] =>
    [...starred(statement).matchAll(pattern)].map((match) => match[1]?.split('.').at(-1) ?? '*');
  const written = named(
    /\b(?:(?:insert|replace)\s+(?:or\s+\w+\s+|ignore\s+)?into|(?<!do\s)update(?=\s+\S+\s+set))\s+["`[]?([\w.*]+)/gi,
  );
  const read = /^\W*(select|with)\b/i.test(statement) ? named(/\b(?:from|join)\s+["`[]?([\w.*]+)/gi) : [];
  return { written, read };
}

/** A read or a write of something outside the process. */
export interface Access {
  place: Place;
  /** What is written, or what is read. */
  node: number;
  /** What names the place. */
  key: number;
  volatile?: boolean | undefined;
  holds?: Holding | undefined;
  /** The call that makes the temporary folder or the object in which it lies. */
  temporary?: Value | undefined;
}
