import type { SourceFile } from '../../core/index.ts';

const HOUSEKEEPING =
  /^(?:licen[cs]es?|copying|notices?|third[-_]party\w*|authors|contributors|maintainers|change[-_]?log|changes|history|news|releases?|release[-_]notes|contributing|code[-_]of[-_]conduct|security|governance|pull_request_template|requirements|constraints|cmakelists|robots)(?:[-_.][\w-]*)?$/i;
/** Topics that are housekeeping at the root, and may be features in a manual. */
const ALSO_A_TOPIC = /^(?:history|news|security|changes|constraints)/i;
/** Instructions for the tools that write the product's code. */
const CODING_GUIDE = /^(?:AGENTS?|CLAUDE|GEMINI|copilot-instructions)$/;
const HOUSEKEEPING_FOLDER =
  /(?:^|\/)(?:\.(?:github|gitlab|changeset|cursor|claude|codex|agents?|vscode)|changelogs?|release[-_]notes|licen[cs]es)\//i;
/** What runs of the system left behind. It can be far larger than the docs, and claims nothing. */
const RUN_OUTPUT = /^(?!docs?\/)(?:.*\/)?(?:predictions|logs|outputs|trajectories|transcripts)\//i;
const PROMPT_PATH = /(?:^|[/_.-])(?:prompts?|skills?|templates?|personas?|soul|instructions?)(?:[/_.-]|$)/i;

/** A file that speaks to the model: its "you" is the assistant. */
export function isPrompt(file: SourceFile): boolean {
  if (file.language === 'prompt') return true;
  return PROMPT_PATH.test(file.path) && !/(?:^|\/)(?:docs?\/|readme[^/]*$)/i.test(file.path);
}

export function isNotebook({ language }: SourceFile): boolean {
  return language.endsWith('notebook');
}

function holdsProse(file: SourceFile): boolean {
  if (isNotebook(file)) return file.text.includes('\n%%markdown\n');
  return file.kind === 'prose' || /\.prompty?$/i.test(file.path);
}

/** Whether this is the product speaking of itself, as it is today. */
export function isOwnProse(file: SourceFile): boolean {
  if (!holdsProse(file) || (file.role !== 'product' && file.role !== 'example')) return false;
  if (HOUSEKEEPING_FOLDER.test(file.path) || RUN_OUTPUT.test(file.path)) return false;
  const name = file.path.replace(/^.*\//, '').replace(/\.[a-z]+$/i, '');
  if (CODING_GUIDE.test(name)) return isPrompt(file);
  if (!HOUSEKEEPING.test(name)) return true;
  return file.path.includes('/') && ALSO_A_TOPIC.test(name) && name === name.toLowerCase();
}

/** The part of a file that holds its prose, markup and all: not a notebook's code, nor a LaTeX preamble. */
export function proseText(file: SourceFile): string {
  if (isNotebook(file)) return file.text.slice(file.text.indexOf('\n%%markdown\n')).replace(/^(?:# )?%%.*\n/gm, '');
  if (file.language !== 'latex') return file.text;
  const text = file.text.replace(/(?<!\\)%.*/g, '');
  const start = text.search(/\\begin\{(?:document|abstract)\}|\\abstract\b/);
  return `${/\\title\b.*/.exec(text)?.[0] ?? ''}\n${text.slice(Math.max(start, 0))}`.replace(/\\[a-zA-Z]+/g, ' ');
}
