import type { Audit } from '../../audit/index.ts';
import { whyNotMemory } from '../user-review.ts';
import type { Model, Part, Store } from './phrases.ts';
import { Quoted } from './quoted.ts';
import { FULL, type Room } from './room.ts';
import { type ShownClaim, selectClaims } from './select-claims.ts';
import { isReviewed, type RouteRecord, selectRoutes } from './select-routes.ts';

/** What the report gives a record. It cites no other id. */
export interface Selection {
  audit: Audit;
  room: Room;
  parts: Map<string, Part>;
  routes: RouteRecord[];
  claims: ShownClaim[];
  objects: (Store | Model)[];
  quoted: Quoted;
}

export function select(audit: Audit, room: Room): Selection {
  const { inputs, actions, stores, models } = audit;
  const parts = new Map<string, Part>([...inputs, ...actions, ...models, ...stores].map((part) => [part.id, part]));
  const routes = selectRoutes(audit, parts, room);
  const used = new Set(routes.map(({ subject }) => subject?.id));
  const isShown = (part: Store | Model): boolean =>
    used.has(part.id) ||
    isReviewed(audit, 'object', part.id) ||
    whyNotMemory(audit, part.id) !== undefined ||
    (room === FULL && ('role' in part || part.use === 'memory'));
  const objects = [...stores, ...models].filter(isShown);
  return {
    audit,
    room,
    parts,
    routes,
    claims: selectClaims(audit, room),
    objects,
    quoted: new Quoted(audit, room.lines),
  };
}
