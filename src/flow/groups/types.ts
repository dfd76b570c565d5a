import type { Flow } from '../types.ts';

/** By source and then by path: what ends the id of each part in that file. A project has one tag, and no other has it. */
export type Tags = Map<string, Map<string, string>>;

export interface GroupFlow extends Flow {
  /** By a route's id: how poor a witness it makes, so that the routes of different groups can be ranked. */
  costs?: Map<string, number>;
}
