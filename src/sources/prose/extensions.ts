import { maxNesting } from '../../core/index.ts';

const FENCE = /^\s*(`{3,}(?=[^`]*$)|~{3,})/;
/** Docusaurus, Starlight and MyST fence an admonition with colons. MkDocs indents it, and its tabs too. */
const COLON_FENCE = /^\s*:{3,}/;
const INDENTING = /^\s*(?:!!!|\?\?\?\+?|===) +["\w]/;
const COMPONENT = /^\s*<\/?[A-Z][\w.]*(?:\s(?:[^<>]|=>)*)?>\s*$/;
const COMPONENT_START = /^\s*<[A-Z][\w.]*(?:\s[^<>]*)?$/;
const MODULE_CODE = /^(?:import\s+(?:[{*'"]|\w+(?:,|\s+from\s+['"]))|export\s+(?:const|let|default|function)\b)/;
const OTHER_MARKS = /\{\/\*.{0,2000}?\*\/\}|\{%.{0,500}?%\}|\{#[\w-]+\}|(?<=^> ?)\[![A-Za-z]+\]/g;
const CONTAINERS = /^(?:[ \t]*(?:>|[-*+] |\d{1,9}[.)] ))+/;
const MOST_MARKS = 500;

function checkNesting(line: string): void {
  if (line.length <= maxNesting()) return;
  const marks = CONTAINERS.exec(line)?.[0] ?? '';
  let deepest = Math.max(marks.match(/[>*+.)-]/g)?.length ?? 0, marks.search(/\S/) / 2);
  let brackets = 0;
  for (const [mark] of line.matchAll(/[[\]]/g)) {
    brackets = Math.max(0, brackets + (mark === '[' ? 1 : -1));
    deepest = Math.max(deepest, brackets);
  }
  if (deepest > maxNesting()) throw new RangeError('nested too deeply');
}

/** remark is quadratic in the emphasis marks of a paragraph. So many are no emphasis anyway. */
function withoutMarkFlood(line: string): string {
  const isFlood = line.length > MOST_MARKS && line.replace(/[^*_~]+/g, '').length > MOST_MARKS;
  return isFlood ? line.replace(/[*_~]/g, ' ') : line;
}

function bracketBalance(line: string): number {
  return line.replace(/[^{([]/g, '').length - line.replace(/[^})\]]/g, '').length;
}

/**
 * Rewrites what documentation generators add to Markdown as plain Markdown of the same length, so that offsets hold.
 * Indentation that only marks a body as an admonition's or a component's moves to the line before, as trailing
 * space, since Markdown would take that body for code. Throws a `RangeError` if the text is nested too deeply.
 */
export function withoutExtensions(source: string): string {
  const lines: string[] = [];
  /** For each open body: the indentation of its opener, and of its first line. */
  const bodies: { opener: number; margin?: number }[] = [];
  let fence: string | undefined;
  let code: number | undefined;
  let inTag = false;
  for (const written of source.split('\n')) {
    const indent = written.search(/\S/);
    const blank = ' '.repeat(written.length);
    if (indent < 0) {
      if (code !== undefined && code <= 0) code = undefined;
      inTag = false;
      lines.push(written);
      continue;
    }
    while (!fence && !inTag && indent <= (bodies.at(-1)?.opener ?? -1)) bodies.pop();
    const body = bodies.at(-1);
    if (body && !inTag) body.margin ??= indent;
    const moved = Math.min(body?.margin ?? 0, indent);
    // A heading ends code whose brackets never balance.
    if (/^#{1,6} /.test(written)) code = undefined;
    let line = written;
    const mark = FENCE.exec(written)?.[1];
    if (fence) fence = mark?.startsWith(fence) && written.trim() === mark ? undefined : fence;
    else if (mark) [fence, code] = [mark, undefined];
    else if (code !== undefined || (MODULE_CODE.test(written) && !lines.at(-1)?.trim())) {
      code = (code ?? 0) + bracketBalance(written.replace(/(["'`]).*?\1/g, ''));
      line = blank;
    } else if (inTag) {
      inTag = !/(?<!=)>/.test(written);
      line = inTag ? blank : written.replace(/^.*?(?<!=)>/, (tag) => ' '.repeat(tag.length));
    } else if (INDENTING.test(written) || COMPONENT.test(written) || COMPONENT_START.test(written)) {
      inTag = COMPONENT_START.test(written);
      if (!/<\/|\/>\s*$/.test(written)) bodies.push({ opener: indent });
      line = blank;
    } else {
      checkNesting(written);
      line = COLON_FENCE.test(written) ? blank : written.replace(OTHER_MARKS, (marks) => ' '.repeat(marks.length));
    }
    if (moved) lines.push(`${lines.pop() ?? ''}${' '.repeat(moved)}`);
    lines.push(withoutMarkFlood(line.slice(moved)));
  }
  return lines.join('\n');
}
