import { guardsOf, origin, type Value } from '../../code/index.ts';
import type { Landing } from './landing.ts';
import { type Proof, stepAt } from './proof.ts';

/** Recognises one kind of check. */
export interface Check {
  /** Where a plain test that comes out as `when` shows that the check was passed. */
  passed(test: Value, when: boolean): Proof[];
  /** Where code is only reached if the check raised no error. */
  survived?(site: Value): Proof[];
}

const DEEPEST = 6;

const isNever = (value: Value | undefined, when: boolean): boolean =>
  value ? origin(value).op === 'literal' && Boolean(origin(value).literal) !== when : when;

/** Each way must be proved. The first is cited, and all must be spelt as they need. */
function every(ways: Proof[][]): Proof[] {
  const [first = [], ...others] = ways;
  if (others.some(({ length }) => length === 0)) return [];
  const provided = others.flatMap(([proof]) => proof?.provided ?? []);
  return first.map((proof) => ({ ...proof, provided: [...proof.provided, ...provided] }));
}

/** Follows a condition through `not`, `and`, `or`, records and the program's own functions, down to plain tests. */
export function implied(landing: Landing, check: Check, condition: Value, outcome: boolean): Proof[] {
  let budget = 300;
  const reached = (site: Value, depth: number): Proof[] => [
    ...[...guardsOf(site)].flatMap(({ test, when }) => follow(test, when, depth + 1)),
    ...(check.survived?.(site) ?? []),
  ];
  const fieldOf = (value: Value | undefined, field?: string): Value | undefined =>
    value && field && origin(value).op === 'record' ? origin(value).inputs[origin(value).labels.indexOf(field)] : value;
  const follow = (test: Value, when: boolean, depth: number, field?: string): Proof[] => {
    const value = origin(test);
    const { op, name, inputs } = value;
    const [first] = inputs;
    if (depth > DEEPEST || budget-- <= 0) return [];
    const each = (values: readonly Value[], sense = when): Proof[][] =>
      values.map((one) => follow(one, sense, depth, field));
    if (op === 'param') return every(each(landing.given(value)));
    if (op === 'operation' && name === 'not') return every(each(inputs, !when));
    if (op === 'operation' && (name === 'and' || name === 'or')) {
      return (name === 'and') === when ? each(inputs).flat() : every(each(inputs));
    }
    const callees = op === 'call' ? landing.callees(value) : [];
    if (op === 'merge' || callees.length > 0) {
      const returns = callees.flatMap((fn) => fn.values.filter((one) => one.op === 'return'));
      const ways = (op === 'merge' ? inputs : returns).flatMap((way) => {
        const whole = op === 'merge' ? way : way.inputs[0];
        const given = fieldOf(whole, field);
        if (isNever(given, when)) return [];
        const own = given ? follow(given, when, depth + 1, given === whole ? field : undefined) : [];
        return [own.length > 0 ? own : reached(way, depth)];
      });
      return landing.isEarly(value) ? [] : every(ways);
    }
    if (field) return [];
    const inner = op === 'member' && first ? follow(first, when, depth + 1, name) : [];
    return inner.length > 0 ? inner : check.passed(value, when);
  };
  return follow(condition, outcome, 0);
}

/** The proofs that a check controls the write. */
export function controlling(landing: Landing, check: Check, note: string): Proof[] {
  const guarded = landing.conditions.flatMap(({ test, when }) =>
    implied(landing, check, test, when).map((proof) => ({ ...proof, steps: [...proof.steps, stepAt(test, note)] })),
  );
  return [...guarded, ...landing.sites.flatMap((site) => check.survived?.(site) ?? [])];
}
