import { declare, evaluate, literal } from '../build.ts';
import type { Expr, Stmt } from '../ir.ts';
import type { Node } from '../tree.ts';
import { readFile, together, writeFile } from './files.ts';
import type { Word } from './options.ts';
import type { Scope } from './scope.ts';
import { interpolated } from './words.ts';

export const isRedirect = ({ type }: Node): boolean => type.endsWith('_redirect');

export const wordOf = (node: Node, scope: Scope): Word => ({
  value: scope.expression(node),
  spelling: node.text.replace(/["']/g, ''),
  isStream: node.type === 'process_substitution',
});

function hereDocument(node: Node, scope: Scope): Expr {
  const at = scope.at(node);
  const body = node.child('heredoc_body');
  const isQuoted = /["'\\]/.test(node.child('heredoc_start')?.text ?? '');
  const value = body && !isQuoted ? interpolated(body, scope) : literal(at, body?.text ?? '');
  return together(at, scope.script.words ? [value, scope.script.words] : [value]);
}

function inputOf(node: Node, scope: Scope): Expr | undefined {
  if (node.type === 'heredoc_redirect') return hereDocument(node, scope);
  if (node.type === 'herestring_redirect') return scope.expression(node.children.at(-1), scope.at(node));
  const file = node.has('<') ? node.field('destination') : undefined;
  return file && readFile(scope.at(node), wordOf(file, scope), scope);
}

const takesOutput = (node: Node): boolean =>
  ['>', '>>', '&>', '&>>', '>|', '>&'].some((token) => node.has(token)) &&
  (node.field('descriptor')?.text ?? '1') === '1';

/** Gives some statements a standard input, which is computed once. */
export function fed(value: Expr, scope: Scope, lower: (scope: Scope) => Stmt[]): Stmt[] {
  const held = scope.fresh(value, 'piped');
  return [declare(value, held, value), ...lower(scope.with({ stdin: { value: held } }))];
}

/** Lowers a command under its redirections. */
export function redirected(whole: Node, given: Node[], scope: Scope, lower: (scope: Scope) => Stmt[]): Stmt[] {
  const at = scope.at(whole);
  // The grammar puts the rest of the line into a here-document's node.
  const redirects = given.flatMap((node) => [node, ...node.children.filter(isRedirect)]);
  const input = redirects.flatMap((node) => inputOf(node, scope) ?? []).at(-1);
  const output = redirects.findLast(takesOutput);
  const destination = output?.field('destination');
  const body = (inner: Scope): Stmt[] => (input ? fed(input, inner, lower) : lower(inner));
  const written = (inner: Scope): Stmt[] => {
    if (!output || !destination) return body(inner);
    if (output.has('>&')) return body(destination.text === '2' ? inner.with({ out: inner.errors }) : inner);
    const file = wordOf(destination, inner);
    if (file.spelling === '/dev/null') return body(inner.with({ out: evaluate }));
    return [writeFile(at, file, inner.capture(at, body, false), inner, output.has('>>') || output.has('&>>'))];
  };
  const document = given.find(({ type }) => type === 'heredoc_redirect');
  const piped = document?.child('pipeline');
  if (piped) return fed(scope.capture(at, written), scope, (inner) => inner.statement(piped));
  return [...written(scope), ...scope.statement(document?.field('right'))];
}
