import type { Node } from '../../code/index.ts';
import type { Place } from '../../flow/index.ts';
import { FIRED } from '../types.ts';
import type { Script, Typed } from './script.ts';
import { type Spot, shortened } from './spots.ts';
import { emptyOf } from './typed-empty.ts';

const FUNCTION = /^(function_declaration|method_declaration|function_item)$/;
const LOOP = /^(for_statement|enhanced_for_statement|for_expression)$/;
const BLOCK = /^(block|function_body)$/;
const HAS_FOUNDATION = /^import (Foundation|SwiftUI|UIKit|AppKit|Cocoa)\b/m;
const ALL_CALLERS = 'The function returns at once, for all its callers.';

/** None needs an import, but for Swift's. */
const SAYS: Record<Typed, (line: string) => string> = {
  go: (line) => `println("${line}")`,
  rust: (line) => `eprintln!("${line}")`,
  java: (line) => `System.err.println("${line}")`,
  kotlin: (line) => `System.err.println("${line}")`,
  swift: (line) => `FileHandle.standardError.write(Data("${line}\\n".utf8))`,
};

/** Without types no expression can be replaced. But a function can return at once, and a loop can end at once. */
export function typedSpotOf(script: Script, dialect: Typed, place: Place): Spot | undefined {
  if (dialect === 'swift' && !HAS_FOUNDATION.test(script.text)) return undefined;
  if (place.kind !== 'result') {
    const { use, user } = place.operand;
    const loop = place.kind === 'value' && use === 'loop' ? nodeAt(script.tree, LOOP, user.startLine) : undefined;
    const open = loop && bodyStart(loop);
    if (!loop || open === undefined) return undefined;
    const code = shortened(loop.text.slice(0, open - loop.from - 1).trim());
    return { ...leaving(script, dialect, open, 'break'), line: loop.line, code, what: 'the loop', cautions: [] };
  }
  const fn = nodeAt(script.tree, FUNCTION, place.site.startLine, place.name);
  const open = fn && bodyStart(fn);
  const empty = fn && emptyOf(dialect, resultOf(fn));
  // An empty text that is parsed later is an error, where an empty list seldom is.
  if (!fn || open === undefined || !empty || (place.fragile && /""|String::new/.test(empty))) return undefined;
  // Swift returns a lone expression only as long as it is alone.
  if (dialect === 'swift' && !/\breturn\b/.test(fn.text)) return undefined;
  const cautions = [ALL_CALLERS, ...(place.fragile ? ['Check that they can take an empty result.'] : [])];
  const spot = leaving(script, dialect, open, `return ${empty}`);
  return { ...spot, line: fn.line, code: place.name, what: 'the result of', cautions };
}

/** The condition keeps compilers from refusing what follows as unreachable. No line moves. */
function leaving(script: Script, dialect: Typed, open: number, exit: string): Pick<Spot, 'key' | 'script' | 'edits'> {
  const from = open + script.bom;
  const test = dialect === 'java' || dialect === 'kotlin' ? '(true)' : 'true';
  const end = dialect === 'rust' || dialect === 'java' ? '; }' : ' };';
  return {
    key: `${script.path}:${from}`,
    script,
    edits: (cut) => [{ from, to: from, text: ` if ${test} { ${SAYS[dialect](FIRED + cut)}; ${exit}${end}` }],
  };
}

/** The innermost such construct whose head has the line. */
function nodeAt(node: Node, type: RegExp, line: number, name?: string): Node | undefined {
  if (line < node.line || node.end < line) return undefined;
  for (const child of node.children) {
    const inner = nodeAt(child, type, line, name);
    if (inner) return inner;
  }
  if (!type.test(node.type) || (name !== undefined && node.field('name')?.text !== name)) return undefined;
  return line <= (node.children.at(-1)?.line ?? 0) ? node : undefined;
}

/** The offset after the brace that opens the body. */
function bodyStart(node: Node): number | undefined {
  const body = node.children.at(-1);
  if (!body) return undefined;
  if (BLOCK.test(body.type)) return body.text.startsWith('{') ? body.from + 1 : undefined;
  // Swift's loops have no node for the block.
  const before = body.type === 'statements' ? node.children.at(-2) : undefined;
  const brace = before ? node.text.indexOf('{', before.to - node.from) : -1;
  return brace < 0 ? undefined : node.from + brace + 1;
}

function resultOf(fn: Node): string[] {
  const declared = fn.field('result') ?? fn.field('return_type') ?? fn.field('type');
  if (declared?.type === 'parameter_list')
    return declared.children.flatMap((one) => {
      const type = one.field('type')?.text ?? '';
      return Array.from({ length: one.fields('name').length || 1 }, () => type);
    });
  // Kotlin's and Swift's grammars give the type no field of its own.
  const type = declared ?? fn.children.slice(-2, -1).find((one) => /_type$/.test(one.type));
  return type ? [type.text] : [];
}
