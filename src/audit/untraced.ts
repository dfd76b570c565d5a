import { CELLS, type Gap, type SourceFile } from '../core/index.ts';
import type { Doubt } from '../flow/index.ts';
import { fileKey } from './gate.ts';

/** A line of untraced code that bears on the loop. A variable such as `OPENAI_API_KEY` only launches it. */
const OF_THE_LOOP =
  /\b(openai|anthropic|claude|codex|gemini|ollama|llm|memory|memories|chat\/completions|system[ _]?prompt)\b/i;
const COMMENT = /^\s*(#|\/\/|\/?\*|--|::|rem\b|echo\b)/i;

/** What a host runs by itself, by a line that each kind of file has. */
const HOSTED: [what: string, path: RegExp, line: RegExp][] = [
  ["a host's hooks", /\.jsonc?$/, /^\s*"(SessionStart|SessionEnd|UserPromptSubmit|Stop|PreCompact|\w+ToolUse)"\s*:/m],
  ['a workflow', /\.json$/, /"(@n8n\/[\w-]+\.\w+|chatflow|flowData|ChatInput-\w+|chatOpenAI_\d)"/],
  ['a workflow', /\.ya?ml$/, /^\s*type: (llm|agent)\s*$/m],
  ['a skill that a host runs', /^(?!\.).*\bSKILL\.md$/, /^name:/m],
];

/** The files that could hold a route and were not traced. `traced` are those that the tracer was given. */
export function doubtsOfFiles(files: SourceFile[], traced: Pick<Gap, 'source' | 'path'>[], gaps: Gap[]): Doubt[] {
  const modules = new Set(traced.map(fileKey));
  const own = files.filter(({ role }) => role === 'product');
  const languages = new Set(own.flatMap((file) => (modules.has(fileKey(file)) ? file.language : [])));
  const byKey = new Map(own.map((file) => [fileKey(file), file]));
  const doubt = ({ source, path }: Pick<Gap, 'source' | 'path'>, why: string, line?: number): Doubt[] => [
    {
      ground: 'not-traced',
      cells: CELLS,
      why,
      ...(line && { site: { source, path, startLine: line, endLine: line } }),
    },
  ];

  for (const gap of gaps) {
    const file = byKey.get(fileKey(gap));
    // A file in a language that the product is written in is a part of its chains, however small.
    if (gap.hides?.what === 'code' && (!file || languages.has(file.language)))
      return doubt(gap, `\`${gap.path}\` could hold a route: ${gap.reason}.`, file && lineOf(file, /\S/));
  }
  for (const file of own) {
    if (file.kind === 'code' && !modules.has(fileKey(file))) {
      const at = file.text.split('\n').findIndex((line) => OF_THE_LOOP.test(line) && !COMMENT.test(line));
      if (at >= 0) return doubt(file, `This ${file.language} code is not traced.`, at + 1);
    }
    for (const [what, path, pattern] of file.kind === 'code' || modules.has(fileKey(file)) ? [] : HOSTED) {
      const line = path.test(file.path) && lineOf(file, pattern);
      if (line) return doubt(file, `\`${file.path}\` is ${what}. It is not traced, and could hold a route.`, line);
    }
  }
  const told = own.find((file) => modules.has(fileKey(file)) && /^(markdown|prompt|text|toml)$/.test(file.language));
  return told
    ? doubt(told, 'An instruction may ask for it in words that are not followed.', lineOf(told, /\p{L}/u))
    : [];
}

function lineOf({ text }: SourceFile, pattern: RegExp): number | undefined {
  const match = pattern.exec(text);
  return match ? text.slice(0, match.index + match[0].search(/\S/)).split('\n').length : undefined;
}
