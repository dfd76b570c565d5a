import { z } from 'zod';
import { describable } from './spelling.ts';

const string = z.string('is not text. Put quotes around it');
const text = string.trim().min(1, 'is empty. Fill it in');

/** Names that the output folder uses itself, that read as a review file, or that Windows keeps for devices. */
const RESERVED = /^(counts|votes|table|index)$|\.review$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;

const id = string
  .trim()
  .regex(
    /^[A-Za-z0-9]([\w.-]{0,98}\w)?$/,
    'becomes a file name. Use up to 100 letters, digits, "-", "_" and ".", with a letter or digit at each end',
  )
  .refine((value) => !RESERVED.test(value), 'is a reserved file name. Choose another id');

const list = z.union([text, z.array(text)]);
const selection = z.union([
  list,
  z.strictObject({
    paths: list.optional().describe('Folders or files, relative to a source.'),
    headings: list.optional().describe('Whole headings, each with all that stands under it. * stands for any text.'),
  }),
]);

const variant = describable(
  {
    id: id.describe('Names the row and the audit file. Unique in the survey.'),
    label: string.nullish().describe('A short name for people.'),
    configuration: string.nullish().describe('The configuration that the row stands for.'),
    include: selection.nullish().describe('Read only these paths, or these paths and headings.'),
    exclude: selection.nullish().describe('Leave out these paths, or these paths and headings.'),
  },
  [
    [/^((in|ex)clude.+|paths|headings)$/i, 'Write include or exclude, with paths and headings under it'],
    [/^(code|repo|commit)$/i, 'Variants share their code. Give other code a case of its own'],
  ],
);

const source = describable({
  url: text.describe('A URL, or a path relative to the case file.'),
  kind: z.string().nullish().describe('What it is, such as paper or docs. It does not change how it is read.'),
  version: z.unknown().optional().describe('Which version was meant. Only the URL decides what is fetched.'),
});

const code = describable(
  {
    repo: text.nullish().describe('The URL of a git repository, owner/repo, or a path relative to the case file.'),
    commit: string
      .trim()
      .regex(/^\w[\w./+-]*$/, 'is not a commit, tag or branch. Give its hash')
      .nullish()
      .describe('The commit to read. The default is the newest.'),
  },
  [
    [/^(sha|hash|ref|rev|revision|tag|branch)$/i, 'Write "commit"'],
    [/^(url|repository|path)$/i, 'Write "repo"'],
  ],
).refine(({ repo, commit }) => repo || !commit, { path: ['repo'], error: 'is missing. Add it' });

export const caseSchema = describable(
  {
    $schema: z.string().optional().describe('For editors.'),
    schemaVersion: z.literal([1, '1']).optional().describe('The version of this format.'),
    id: id.describe('Names the work. Unique in the survey.'),
    name: z
      .union([text, z.number()], 'is not text. Put quotes around it')
      .describe('The System column. Counts are per name.'),
    domain: string.trim().nullish().describe('wearable, physical, digital or another word.'),
    kind: string.trim().nullish().describe('research or product.'),
    cite: list.nullish().describe('BibTeX keys, which a LaTeX table cites after the name.'),
    report: text.nullish().describe('The main paper or page: a URL, or a path relative to the case file.'),
    sources: z
      .array(z.union([text, source]))
      .nullish()
      .describe('Further papers, sites, files or folders.'),
    code: code.nullish().describe('The repository, and its commit.'),
    parts: text.nullish().describe('A parts file, by a path relative to the case file.'),
    variants: z.array(variant).nullish().describe("One row each. The default is one, with the case's id."),
    modes: z.unknown().optional().describe('How the work can be examined. It is accepted and not used.'),
  },
  [
    [/^(in|ex)clude/i, 'Move it under a variant'],
    [/^(repo|repository|commit)$/i, 'Put repo and commit under "code"'],
  ],
).refine(({ report, sources, code }) => report || sources?.length || code?.repo, {
  error: 'names nothing to read. Add code.repo, sources or report',
});

export type CaseFile = z.infer<typeof caseSchema>;
export type Selection = z.infer<typeof selection>;
