import { z } from 'zod';
import { ROLES } from '../flow/index.ts';

/** A range or a column after the line is left aside. */
export const PLACE = /^(.+?):0*([1-9]\d{0,8})(?:[-:]\d+)?$/;

const place = z
  .string()
  .trim()
  .regex(PLACE, 'is no place. Write path:line, such as llm/client.py:116')
  .describe('path:line, relative to the target. It may be a line or two off.');
const places = z.union([place, z.array(place)]).nullish();
const role = z.enum(ROLES);

const marks = {
  strike: z.boolean().optional().describe('halo is wrong to take this for a part.'),
  reached: z.boolean().optional().describe('With false, the entry has no effect. Remove it to say that the code runs.'),
};

const model = z.looseObject({ at: place, roles: z.union([role, z.array(role)]).optional(), ...marks });
const input = z.looseObject({
  at: place,
  from: z.string().trim().min(1).optional().describe('Such as user, camera or dataset.'),
  ...marks,
});
const store = z
  .looseObject({
    name: z.string().trim().min(1, 'is empty. Fill it in').optional(),
    lifetime: z.enum(['session', 'durable']).optional(),
    at: place.optional().describe('One more write or, to strike a store, any place where it is used.'),
    writes: places,
    reads: places,
    ...marks,
  })
  .refine(({ name, at, writes, reads }) => name || at || writes?.length || reads?.length, {
    error: 'names no store. Give it a name, or writes and reads',
  });

/** Other fields are allowed anywhere, and ignored. */
export const partsFileSchema = z
  .looseObject({
    schemaVersion: z.literal([1, '1']).optional().describe('The version of this format.'),
    models: z.array(z.union([place, model])).nullish(),
    inputs: z.array(z.union([place, input])).nullish(),
    stores: z.array(store).nullish(),
  })
  .refine(({ models, inputs, stores }) => [models, inputs, stores].some((list) => list !== undefined), {
    error: 'has no models, inputs or stores. Start from `halo read --format parts`',
  });
