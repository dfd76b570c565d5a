import { redactSlice, repeatsOf } from '../../core/redact.ts';
import type { RunCase } from '../case/index.ts';

/** A shorter value, such as `1` or `true`, is a setting, and hiding it would garble the outputs. */
const SHORTEST = 6;

export type Hide = <Value>(value: Value) => Value;

/** Replaces the values of `passEnv` and the model's key in every string of a value, in the forms that logs give them. */
export function hiderOf({ passEnv, model }: RunCase): Hide {
  const names = [...passEnv, ...(model && 'keyEnv' in model && model.keyEnv ? [model.keyEnv] : [])];
  const forms = names
    .map((name) => process.env[name] ?? '')
    .flatMap((value) => [value, ...value.split('\n').map((line) => line.trim())])
    .filter((value) => value.length >= SHORTEST)
    .flatMap((value) => [
      value,
      JSON.stringify(value).slice(1, -1),
      encodeURIComponent(value),
      Buffer.from(value).toString('base64'),
    ]);
  if (forms.length === 0) return (value) => value;
  const find = repeatsOf(forms);
  const hide = (value: unknown): unknown => {
    if (typeof value === 'string')
      return redactSlice(
        value,
        [0, value.length],
        find(value).sort((a, b) => a[0] - b[0]),
      );
    if (Array.isArray(value)) return value.map(hide);
    if (typeof value !== 'object' || value === null) return value;
    return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, hide(each)]));
  };
  return hide as Hide;
}
