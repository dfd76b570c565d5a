import { all, label, whole } from './paths.ts';

type Tree = Record<string, unknown>;
const DEEPEST = 32;

const list = (value: unknown, path: string): unknown[] => all(whole(value), `${path}.*`);

export const isOtlp = (record: unknown): boolean => Array.isArray((Object(record) as Tree).resourceSpans);

function anyValue(value: unknown, depth: number): unknown {
  if (depth > DEEPEST) return undefined;
  const { arrayValue, kvlistValue, stringValue, boolValue, intValue, doubleValue } = Object(value) as Tree;
  if (arrayValue) return list(arrayValue, 'values').map((item) => anyValue(item, depth + 1));
  if (kvlistValue) return tree(list(kvlistValue, 'values'), depth + 1);
  return stringValue ?? boolValue ?? doubleValue ?? (intValue === undefined ? undefined : Number(intValue));
}

/** Nests dotted keys, so that a path can run over lists that were flattened to `messages.0.role`. */
function tree(pairs: unknown[], depth = 0): Tree {
  const root: Tree = Object.create(null);
  for (const pair of pairs) {
    const { key, value } = Object(pair) as Tree;
    if (typeof key !== 'string') continue;
    const names = key.split('.', DEEPEST);
    const last = names.pop() ?? '';
    let holder = root;
    for (const name of names) {
      const child = holder[name];
      if (typeof child !== 'object' || child === null || Array.isArray(child)) holder[name] = Object.create(null);
      holder = holder[name] as Tree;
    }
    holder[last] ??= anyValue(value, depth);
  }
  return root;
}

export interface Span extends Tree {
  traceId: string;
}

/** One record for each span that has its ids. */
export function spansOf(request: unknown): { spans: Span[]; rejected: number } {
  const spans: Span[] = [];
  let rejected = 0;
  for (const group of list(request, 'resourceSpans')) {
    const resource = tree(list(group, 'resource.attributes'));
    for (const span of list(group, 'scopeSpans.*.spans')) {
      const [traceId, spanId] = ['traceId', 'spanId'].map((id) => label(whole(span), id)?.toLowerCase());
      if (!traceId || !spanId) rejected++;
      else spans.push({ ...Object(span), traceId, spanId, resource, attributes: tree(list(span, 'attributes')) });
    }
  }
  return { spans, rejected };
}

/** A span can only have used what had ended before it did. */
export function byEnd(a: Span, b: Span): number {
  const end = (span: Span): string => (label(whole(span), 'endTimeUnixNano') ?? '').padStart(20, '0');
  return Number(end(a) > end(b)) - Number(end(a) < end(b));
}
