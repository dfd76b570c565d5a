import type { Stmt } from './ir.ts';
import type { Import } from './language.ts';

/** What later stages need to know of a whole file, found in one walk. */
export interface Facts {
  /** At any depth. */
  imports: Import[];
  /** The most calls that one function, or the top level, makes. */
  mostCalls: number;
}

const known = new WeakMap<Stmt[], Facts>();

/** Spares the walk for a body whose facts came with it. */
export function noteFacts(body: Stmt[], facts: Facts): void {
  known.set(body, facts);
}

export function factsOf(body: Stmt[]): Facts {
  const facts = known.get(body) ?? walk(body);
  known.set(body, facts);
  return facts;
}

function walk(body: Stmt[]): Facts {
  const imports: Import[] = [];
  let mostCalls = 0;
  const pending: object[] = [body];
  const scopes = [{ calls: 0 }];
  for (let next = pending.pop(), scope = scopes.pop(); next && scope; next = pending.pop(), scope = scopes.pop()) {
    const node = next as Record<string, unknown>;
    if (node.kind === 'name' || node.kind === 'literal') continue;
    if (typeof node.specifier === 'string') {
      imports.push({ specifier: node.specifier, name: typeof node.name === 'string' ? node.name : undefined });
      continue;
    }
    if (node.kind === 'call') mostCalls = Math.max(mostCalls, ++scope.calls);
    const inner = node.parameters ? { calls: 0 } : scope;
    for (const part of Array.isArray(next) ? next : Object.values(next)) {
      if (typeof part !== 'object' || part === null) continue;
      pending.push(part);
      scopes.push(inner);
    }
  }
  return { imports: imports.reverse(), mostCalls };
}
