import type { Anchor, RouteEvidence } from '../audit/index.ts';

/** The tests under which a route lands. Its facts cite the test itself, where a guard may cite a variable's definition. */
export function conditionsOf({ facts, guards }: RouteEvidence): Anchor[] {
  return facts?.flatMap(({ is, anchor }) => (is === 'condition' ? anchor : [])) ?? guards;
}
