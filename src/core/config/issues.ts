import type { z } from 'zod';
import { toDotPath } from 'zod/v4/core';

type Issue = z.core.$ZodIssue;

const isWrongType = (issue: Issue): boolean =>
  issue.path.length === 0 &&
  (issue.code === 'invalid_type' || (issue.code === 'invalid_union' && issue.errors.flat().every(isWrongType)));

const oneOf = (values: readonly unknown[]): string => `use one of ${values.map(String).join(', ')}`;

function typesOf(issue: Issue): string {
  if (issue.code === 'invalid_union') return [...new Set(issue.errors.flat().map(typesOf))].join(' or ');
  return issue.code === 'invalid_type' ? issue.expected.replace('array', 'list') : 'another value';
}

function advice(issue: Issue): string {
  if (issue.code === 'unrecognized_keys') {
    return `unknown field ${issue.keys.map((key) => JSON.stringify(key)).join(', ')}. Remove it or mend its spelling`;
  }
  if (issue.code === 'invalid_value') return oneOf(issue.values);
  if (issue.code === 'invalid_union' && 'options' in issue && Array.isArray(issue.options)) return oneOf(issue.options);
  if (issue.input === undefined) return 'is missing. Add it';
  if (issue.code === 'invalid_union' && issue.message === 'Invalid input') return `expected ${typesOf(issue)}`;
  return issue.message.replace(/^Invalid input: /, '');
}

/** One line that names the field and says what to write there. */
export function describeIssue(issue: Issue, whole: string): string {
  // Most fields take one value or a list: the alternative of the right type knows what is wrong.
  const inner = issue.code === 'invalid_union' ? issue.errors.flat().find((each) => !isWrongType(each)) : undefined;
  if (inner) return describeIssue({ ...inner, path: [...issue.path, ...inner.path] }, whole);
  return `${toDotPath(issue.path) || whole}: ${advice(issue)}.`;
}
