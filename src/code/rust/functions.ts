import { lines, madeUpName, returned, variable } from '../build.ts';
import type { FunctionDef, Parameter, Stmt } from '../ir.ts';
import type { Node } from '../tree.ts';
import { bindPattern } from './patterns.ts';
import { methodName, noteHeld, type Scope } from './scope.ts';
import { typeNames, withGenerics } from './types.ts';

const STATE = 'runtime';

const isReceiver = (node: Node): boolean => node.type === 'self_parameter' || node.field('pattern')?.type === 'self';

/** Lowers a function, a closure or an `async` block. */
export function functionOf(node: Node, outer: Scope, isMember = false): FunctionDef {
  const scope = withGenerics(node, outer.inner());
  const list = node.field('parameters');
  const written = list?.children.filter(({ type }) => type !== 'attribute_item') ?? [];
  const setup: Stmt[] = [];
  // A closure's `_` has no node, and still takes a position.
  const skipped = /^\|\s*((?:_\s*,\s*)*)/.exec(list?.text ?? '')?.[1]?.match(/_/g) ?? [];
  let hasState = written.some((one) => one.field('pattern')?.text === STATE);
  const parameters = written
    .filter((one) => !isReceiver(one))
    .map((one): Parameter => {
      const pattern = one.type === 'parameter' ? one.field('pattern') : one;
      const types = typeNames(one.type === 'parameter' ? one.field('type') : undefined, scope);
      // A framework fills this with the program's own state, so it gets a name that is not taken for a request's.
      if (!hasState && /\b(State|Data|Extension)$/.test(one.field('type')?.field('type')?.text ?? '')) {
        hasState = true;
        setup.push(...bindPattern(pattern?.children[1] ?? pattern, variable(one, STATE), scope));
        return { name: STATE, types };
      }
      if (pattern?.type === 'identifier') {
        scope.names.set(pattern.text, { name: pattern.text });
        if (segmentEndsIn(one.field('type'), 'Receiver')) noteHeld(pattern, 'receiver', scope);
        return { name: pattern.text, types };
      }
      // An extractor, as in `Json(body): Json<Body>`, stands for what it holds.
      const inner = pattern?.type === 'tuple_struct_pattern' ? pattern.children[1] : undefined;
      if (inner?.type === 'identifier' && one.field('type')?.type === 'generic_type') {
        scope.names.set(inner.text, { name: inner.text });
        return { name: inner.text, types };
      }
      const name = madeUpName(one, 'argument');
      setup.push(...bindPattern(pattern, variable(one, name), scope));
      return { name, types };
    });
  const name = node.field('name')?.text ?? '';
  const isMethod = written.some(isReceiver);
  const body = node.field('body') ?? node.child('block');
  const gives = node.type !== 'function_item' || node.field('return_type');
  return {
    name: isMethod ? methodName(name, parameters.length) : name,
    parameters: [...skipped.map((_, at) => ({ name: `_%${at}` })), ...parameters],
    returns: typeNames(node.field('return_type'), scope),
    body: body ? [...setup, ...scope.statement(body, gives ? returned : undefined)] : [],
    ...(isMember && !isMethod && { form: 'static' }),
    ...lines(node),
  };
}

const segmentEndsIn = (type: Node | undefined, name: string): boolean => !!type?.field('type')?.text.endsWith(name);
