import { z } from 'zod';
import { CONTROLS, OPERATIONS, WAYS_IN } from '../../flow/index.ts';
import { anchor, count } from './basics.ts';

const operation = z.enum(OPERATIONS);
const control = z.enum(CONTROLS);
const named = z.object({ name: z.string(), anchor });
const record = named.extend({ id: z.string() });

/** The fields are those of `RuntimeFacts`, with an anchor for each place and an id for each position. */
export const runtime = z.object({
  functions: count,
  components: z.array(record.extend({ files: count, functions: count, operations: z.array(operation) })),
  routes: z.array(
    record.extend({
      trigger: z.enum(WAYS_IN),
      hosted: z.boolean(),
      help: anchor.optional(),
      effects: z.array(
        named.extend({
          kind: operation,
          via: z.array(z.string()),
          places: count,
          heldBy: z.array(control),
          held: count,
        }),
      ),
      checks: z.array(control),
      controls: z.array(z.string()),
      objects: z.array(z.string()),
    }),
  ),
  invocation: z.object({ route: z.string(), before: z.array(named), stages: z.array(named) }).optional(),
  controls: z.array(record.extend({ kind: control, lead: z.boolean(), outcome: named.optional() })),
  bypasses: z.array(named.extend({ kind: control })),
  objects: z.array(record.extend({ kind: z.enum(['file', 'embedded', 'setting']), uses: z.array(operation) })),
  guidance: z.array(record.extend({ loader: anchor.optional(), rule: anchor.optional() })),
  found: z.object({
    routes: count,
    modelRoutes: count.optional(),
    objects: count,
    guidance: count,
    operations: z.partialRecord(operation, count),
    controls: z.partialRecord(control, count),
  }),
});

export type Runtime = z.infer<typeof runtime>;
