import { block, declare, literal } from '../build.ts';
import type { Expr, Lines, Stmt } from '../ir.ts';
import { type Grammar, type Node, treeParser, UnreadableCode } from '../tree.ts';
import { command } from './commands.ts';
import { Scope, Script } from './scope.ts';
import { declared, statement } from './statements.ts';
import { shiftsIn, word } from './words.ts';

const grammar: Grammar = {
  wasm: 'tree-sitter-bash/tree-sitter-bash.wasm',
  chains: () => false,
  leaves: new Set(['raw_string', 'ansi_c_string']),
};

const LOWERING = { expression: word, statement };

function lowerTree(root: Node, scope: Scope): Stmt[] {
  const { script } = scope;
  script.addFunctions(root);
  const body = scope.with({ shifts: shiftsIn(root.text) }).statements(root.children);
  return [...script.imports, ...declared(script.variables, scope, root), ...body];
}

/** `functions` are those of the files that it sources, which cannot be told from programs by their spelling. */
export async function lowerScript(text: string, functions: string[] = []): Promise<Stmt[]> {
  // Any script with a first line that names no known language is given here.
  if (/^#!(?!.*\b(ba|da|a|k|z)?sh\b)/.test(text)) throw new UnreadableCode('its interpreter is not traced');
  const parse = await treeParser(grammar);
  const script = new Script(parse);
  for (const name of functions) script.functions.add(name);
  return lowerTree(parse(text), new Scope(LOWERING, script));
}

/**
 * A command line or a small script in some configuration, all of which stands `at` one place. Its value is all that
 * it prints, errors too. `stdin` is piped in. `words` is something that a model fills in.
 */
export async function lowerCommand(text: string, at: Lines, given: { stdin?: Expr; words?: Expr }): Promise<Expr> {
  const scope = new Scope(LOWERING, new Script(await treeParser(grammar), at));
  const root = scope.script.parse(text);
  const setup: Stmt[] = [];
  const hold = (value: Expr): Expr => {
    const held = scope.fresh(at, 'given');
    setup.push(declare(at, held, value));
    return held;
  };
  scope.stdin = { value: hold(given.stdin ?? literal(at, '')) };
  scope.script.words = given.words && hold(given.words);
  const printed = scope.capture(at, (inner) => {
    inner.errors = inner.out;
    return root ? lowerTree(root, inner) : command(at, [{ value: literal(at, text), spelling: '' }], inner);
  });
  return block(at, setup, printed);
}
