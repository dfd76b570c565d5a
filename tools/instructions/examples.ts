import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { z } from 'zod';
import {
  guideWording,
  lineWording,
  placeWording,
  setupWording,
  type Wording,
} from '../../src/claims/instructions/features.ts';
import { findHosts, type Line, linesOf, mentionsIn, setupOf } from '../../src/code/index.ts';
import type { SourceFile } from '../../src/core/index.ts';
import { hostsOf, loadCatalogue } from '../../src/flow/index.ts';
import { formatOf, loadSources } from '../../src/sources/index.ts';

export interface Example extends Wording {
  labels: string[];
  line?: Line;
  /** The position of its repository. Unset for one of our own. */
  work?: number;
}

export type Examples = Record<'place' | 'line' | 'setup' | 'guide', Example[]>;

const rowsOf = (name: string): string[] =>
  readFileSync(new URL(`../../corpus/instructions/${name}`, import.meta.url), 'utf8')
    .split('\n')
    .filter(Boolean);

const texts = z.record(z.string(), z.string());
const work = z.object({ id: z.string(), repo: z.string(), commit: z.string(), isProduct: z.boolean(), pages: texts });
const ownSetup = z.object({ isProduct: z.boolean(), files: texts });

export const works = rowsOf('works.jsonl').map((row) => work.parse(JSON.parse(row)));

const hosts = hostsOf(await loadCatalogue()).hosts.filter((host) => host.kind === 'agent');

function setupExample(files: SourceFile[], isProduct: boolean): Example[] {
  const found = findHosts(files, hosts);
  return found.length > 0 ? [{ ...setupWording(setupOf(found, files)), labels: isProduct ? ['P'] : [] }] : [];
}

/** A plugin's or a skill pack's guide may be for either reader, so only the guides of other repositories are examples. */
function guideExamples(files: SourceFile[], isProduct: boolean): Example[] {
  const guides = files.filter(({ path }) => /^((CLAUDE|AGENTS|GEMINI)\.md|\.cursorrules)$/.test(path));
  const isPack = files.some(({ path }) => /^(\.claude-plugin\/|(skills\/.*)?SKILL\.md$)/.test(path));
  return isProduct && isPack ? [] : guides.map((guide) => ({ ...guideWording(guide), labels: isProduct ? [] : ['G'] }));
}

function ownPlace(row: string): Example[] {
  const [labels = '', heading = '', lead = '', marked = ''] = row.split('\t');
  const text = marked.replace(/[⟦⟧]/g, '');
  const line = { number: 1, text, heading, lead, before: lead, after: '', fenced: false };
  const mention = mentionsIn(line, 'CLAUDE.md').find(({ end }) => end > marked.indexOf('⟦'));
  return mention ? [{ ...placeWording(mention), line: mention.line, labels: labels.split(' ') }] : [];
}

function ownExamples(): Examples {
  const line = rowsOf('lines.tsv').flatMap((row) => {
    const [labels = '', text = ''] = row.split('\t');
    return linesOf({ text }).map((one) => ({ ...lineWording(one), line: one, labels: labels.split(' ') }));
  });
  const setups = rowsOf('setups.jsonl').map((row) => {
    const { files, isProduct } = ownSetup.parse(JSON.parse(row));
    const read = Object.entries(files).flatMap(([path, text]): SourceFile | [] => {
      const { kind, language } = formatOf(posix.basename(path));
      return kind ? { source: '', path, kind, language, role: 'product', text } : [];
    });
    return [read, isProduct] as const;
  });
  return {
    place: rowsOf('places.tsv').flatMap(ownPlace),
    line,
    setup: setups.flatMap((one) => setupExample(...one)),
    guide: setups.flatMap((one) => guideExamples(...one)),
  };
}

export async function loadExamples(checkouts: string): Promise<Examples> {
  const examples = ownExamples();
  for (const [at, { id, isProduct, pages }] of works.entries()) {
    const files = (await loadSources([join(checkouts, id)], {}))
      .flatMap((source) => source.files)
      .filter(({ role }) => role === 'product' || role === 'example');
    examples.setup.push(...setupExample(files, isProduct).map((one) => ({ ...one, work: at })));
    examples.guide.push(...guideExamples(files, isProduct).map((one) => ({ ...one, work: at })));
    for (const file of files.filter(({ path }) => path in pages)) {
      const lines = new Map(linesOf(file).map((line) => [line.number, line]));
      for (const [pointer = '', ...labels] of pages[file.path]?.split('; ').map((one) => one.split(' ')) ?? []) {
        const [number = 0, column] = pointer.split(':').map(Number);
        const line = lines.get(number);
        const mention = line && mentionsIn(line, file.path).find(({ start }) => start === column);
        if (mention) examples.place.push({ ...placeWording(mention), line: mention.line, labels, work: at });
        else if (line && column === undefined) examples.line.push({ ...lineWording(line), line, labels, work: at });
      }
    }
  }
  return examples;
}
