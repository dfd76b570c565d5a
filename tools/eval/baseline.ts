import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CELLS, type CellId } from '../../src/core/cells.ts';
import { codeFiles } from './checkout.ts';
import type { Anchor, Auditor, Finding } from './run.ts';

const MODEL = /openai|anthropic|gemini|ollama|llm|chat.?completion|generate_?(text|content)|stream_?text/i;
const MEMORY = /memor(y|ies)|history|conversation|vector_?store|checkpointer/i;
const WRITE = /(save|store|persist|insert|upsert|append|push|add|put)\w*\(/i;
const READ = /(load|retrieve|recall|search|query)\w*\(/i;
const REPLY = /assistant|reply|response|answer/i;
const REVISION =
  /(update|rewrite|revise|optimi[sz]e|evolve|improve|save|write)_?(system_?)?(prompt|rule|skill|instruction)/i;

/** What one might grep for: a cell holds if a single file matches all of its patterns. Not fitted to any labels. */
const KEYWORDS: Record<CellId, RegExp[]> = {
  'S->A': [MODEL, /user|input|prompt/i],
  'S->M': [MEMORY, WRITE, /user|input|observation/i],
  'M->A': [MEMORY, READ, /prompt|messages/i],
  'A->S': [/tool_?(call|use)|function_?call|bind_?tools|ask_?(user|human)|web_?search/i],
  'M->S': [MEMORY, /caption|perceive|perception|transcribe|camera/i, /prompt/i],
  'A->M': [MEMORY, WRITE, REPLY],
  record: [MEMORY, WRITE, /assistant|trajectory|tool_?call/i],
  outcome: [MEMORY, WRITE, /feedback|rating|reward|outcome|tool_?result/i],
  attribution: [/reflect(ion|or)|critique|critic\b|self.?correct|feedback/i, REPLY],
  revision: [REVISION],
  later_use: [REVISION, READ],
};

/** A keyword search over the code, to show what tracing adds. It finds nothing where no model is named. */
export const runBaseline: Auditor = async (folder, include) => {
  const started = performance.now();
  const files = codeFiles(folder, include).map((path) => ({ path, text: readFileSync(join(folder, path), 'utf8') }));
  const searched = files.some(({ text }) => MODEL.test(text)) ? files : [];
  const cells = CELLS.map((id): Finding => {
    const [best] = searched
      .filter(({ text }) => KEYWORDS[id].every((pattern) => pattern.test(text)))
      .map(({ path, text }) => matchingLines(path, text, KEYWORDS[id]))
      .sort((a, b) => b.length - a.length);
    if (!best) return { id, status: 'uninspected', evidence: [] };
    return { id, status: 'wired', evidence: [{ kind: 'route', anchors: best.slice(0, 8) }] };
  });
  return { cells, seconds: (performance.now() - started) / 1000 };
};

/** Lines that match the most patterns come first. */
function matchingLines(path: string, text: string, patterns: RegExp[]): Anchor[] {
  return text
    .split(/\r\n?|\n/)
    .map((quote, index) => ({ quote, line: index + 1, hits: patterns.filter((pattern) => pattern.test(quote)).length }))
    .filter(({ hits }) => hits > 0)
    .sort((a, b) => b.hits - a.hits)
    .map(({ quote, line }) => ({ path, startLine: line, endLine: line, quote }));
}
