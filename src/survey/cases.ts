import { readdirSync, realpathSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { FAILSAFE_SCHEMA, load } from 'js-yaml';
import { digest, InputError, isFolder, isInside, readDocument, readText, realPath } from '../core/index.ts';
import type { Scope } from '../sources/index.ts';
import { type CaseFile, caseSchema, type Selection } from './case.ts';
import { type Targets, targetsOf } from './targets.ts';

export interface Variant {
  id: string;
  label?: string;
  configuration?: string;
  scope: Required<Scope> & { include: string[] };
}

export interface Case extends Targets {
  file: string;
  id: string;
  /** A hash of all that the file says. */
  written: string;
  system: { name: string; domain?: string; kind?: string; cite?: string };
  variants: Variant[];
  /** The path of its parts file. */
  parts: string | undefined;
}

type NamedCase = CaseFile & { name: string };

const CASE_FILE = /^case\.ya?ml$/i;

/** Reads and checks every case under a folder. One error names all the files that are at fault. */
export async function readCases(folder: string, out: string, checkouts?: string): Promise<Case[]> {
  const cases: Case[] = [];
  const faults: string[] = [];
  const seen = new Set<string>();
  // A case file in an audited system is that system's data.
  const foreign = new Set([out, checkouts ?? out].map((path) => resolve(path)));

  async function visit(path: string): Promise<void> {
    const names = namesIn(path);
    if (seen.has(realpathSync(path))) return;
    seen.add(realpathSync(path));
    for (const file of names.filter((name) => CASE_FILE.test(name)).map((name) => join(path, name))) {
      try {
        const found = toCase(file, await readCase(file), checkouts);
        cases.push(found);
        for (const source of found.local) foreign.add(source);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        faults.push(error.message);
      }
    }
    for (const name of names.filter((each) => !each.startsWith('.') && each !== 'node_modules')) {
      if (!foreign.has(resolve(path, name)) && isFolder(join(path, name))) await visit(join(path, name));
    }
  }

  await visit(folder);
  const variants = cases.flatMap(({ file, variants }) => variants.map(({ id }) => ({ id, file })));
  const twins = duplicates('id', cases);
  faults.push(...(twins.length > 0 ? twins : duplicates('variant id', variants)));
  if (faults.length > 0) throw new InputError(faults.join(' '));
  if (cases.length === 0)
    throw new InputError(`${folder} holds no case.yaml. Write one for each system, in a folder each.`);
  const results = realPath(resolve(out));
  const holder = cases.find(({ local }) => local.some((source) => isInside(results, realPath(source))));
  if (holder) {
    throw new InputError(`${holder.file}: a source holds ${out}, so the results would be audited. Give another --out.`);
  }
  return cases;
}

/** YAML takes a name such as 2024 or 1.10 for a number, so its spelling comes from a reading without types. */
async function readCase(file: string): Promise<NamedCase> {
  const written = await readDocument(file, { kind: 'case', version: 1, schema: caseSchema });
  if (typeof written.name === 'string') return { ...written, name: written.name };
  const { name } = Object(load(await readText(file, 'case'), { schema: FAILSAFE_SCHEMA }));
  return { ...written, name };
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const cause = { ENOENT: 'does not exist', ENOTDIR: 'is not a folder' }[code ?? ''] ?? `cannot be read (${code})`;
    throw new InputError(`${folder} ${cause}. Name the folder that holds the cases.`);
  }
}

/** Ids that differ only in letter case are one file on macOS and Windows. */
function duplicates(what: string, items: { id: string; file: string }[]): string[] {
  const first = new Map<string, string>();
  return items.flatMap(({ id, file }) => {
    const other = first.get(id.toLowerCase());
    if (other !== undefined) return [`${file}: duplicate ${what} "${id}", which ${other} has too. Rename one.`];
    first.set(id.toLowerCase(), file);
    return [];
  });
}

function partsOf(selection?: Selection | null): { paths: string[]; headings: string[] } {
  const given = typeof selection === 'string' || Array.isArray(selection) ? { paths: selection } : selection;
  const sorted = (values: string | string[] = []): string[] => [...new Set([values].flat())].sort();
  return { paths: sorted(given?.paths), headings: sorted(given?.headings) };
}

function toCase(file: string, written: NamedCase, checkouts?: string): Case {
  const { id, name, domain, kind } = written;
  const listed: NonNullable<CaseFile['variants']> = written.variants?.length ? written.variants : [{ id }];
  const variants = listed.map((variant): Variant => {
    const [only, without] = [partsOf(variant.include), partsOf(variant.exclude)];
    return {
      id: variant.id,
      label: variant.label?.trim() || undefined,
      configuration: variant.configuration?.trim() || undefined,
      scope: {
        include: only.paths,
        exclude: without.paths,
        includeHeadings: only.headings,
        excludeHeadings: without.headings,
      },
    };
  });
  const cite = [written.cite ?? []].flat().join(',');
  const system = { name, domain: domain || undefined, kind: kind || undefined, ...(cite && { cite }) };
  const parts = written.parts ? resolve(dirname(file), written.parts) : undefined;
  return { file, id, written: digest(written), system, variants, parts, ...targetsOf(file, written, checkouts) };
}
