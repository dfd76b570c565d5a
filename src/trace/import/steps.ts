import { createHash } from 'node:crypto';
import { all, first, holds, label, type Place, textOf, whole } from './paths.ts';
import type { Mapping, StepRule } from './schema.ts';

/** What all steps of one record share. */
export interface Setting {
  format: string;
  session: string;
  scope: string;
  ts?: string;
  turn?: string;
  node?: string;
  parent?: string;
}

export interface Step {
  is: StepRule['is'];
  id: string;
  tool?: string;
  input: unknown;
  text: string;
  file?: string;
  context: string;
  saw: string[];
  reads: boolean;
  failed: boolean;
  self: boolean;
  approved: boolean;
}

export const digest = (...parts: unknown[]): string =>
  createHash('sha256').update(JSON.stringify(parts)).digest('base64url').slice(0, 22);

/** Reads ISO 8601, or a count of seconds, milliseconds, microseconds or nanoseconds since 1970. */
export function timeOf(value: string | undefined): string | undefined {
  if (!value) return undefined;
  let count = Number(value);
  if (count < 1e11) count *= 1000;
  while (count >= 1e14 && Number.isFinite(count)) count /= 1000;
  const date = new Date(Number.isNaN(count) ? value : count);
  return date.getTime() > 0 ? date.toISOString() : undefined;
}

export function settingOf(record: unknown, { name, fields }: Mapping, knownSession = ''): Setting {
  const place = whole(record);
  const session = label(place, fields.session) ?? knownSession;
  return {
    format: name,
    session,
    scope: fields.scope ? (label(place, fields.scope) ?? '') : session,
    ts: timeOf(label(place, fields.time)),
    turn: label(place, fields.turn),
    node: label(place, fields.node),
    parent: label(place, fields.parent),
  };
}

function stepAt(place: Place, rule: StepRule, fallbackId: () => string): Step {
  return {
    is: rule.is,
    id: label(place, rule.id) ?? fallbackId(),
    tool: label(place, rule.tool),
    input: first(place, rule.input)[0],
    text: textOf(first(place, rule.text)),
    file: label(place, rule.file)?.replaceAll('\\', '/'),
    context: textOf(all(place, rule.context)),
    saw: all(place, rule.saw).map((id) => textOf(id).trim()),
    reads: rule.reads ?? false,
    failed: holds(place, rule.failed),
    self: holds(place, rule.self),
    approved: holds(place, rule.approved),
  };
}

/** `seen` counts the records of one file that have no id, so that two equal ones stay two. */
export function stepsOf(record: unknown, mapping: Mapping, seen: Map<string, number>): Step[] {
  const place = whole(record);
  const fallbackId = (): string => {
    const hash = digest(record);
    const count = (seen.get(hash) ?? 0) + 1;
    seen.set(hash, count);
    return `${hash}.${count}`;
  };
  return mapping.steps
    .filter(({ when }) => !when || holds(place, when))
    .flatMap((rule) =>
      (rule.each ? all(place, rule.each) : [record])
        .map((item) => ({ record, item }))
        .filter((at) => !rule.where || holds(at, rule.where))
        .map((at) => stepAt(at, rule, fallbackId)),
    );
}
