import type { Tool } from '@modelcontextprotocol/server';
import { z } from 'zod';
import { readPrompt } from '../../core/index.ts';
import { EVENT_SCHEMAS, faultOf, LIMITS } from '../event.ts';
import type { Caller } from '../forward/record.ts';
import { storedName } from '../ledger/names.ts';
import { KINDS, type Kind } from '../types.ts';
import { report, type Service } from './service.ts';

/** Text goes to the agent as it is, and an object as JSON. */
type Reply = string | object;

interface OwnTool {
  definition: Tool;
  run(service: Service, given: Record<string, unknown>, caller: Caller): Reply | Promise<Reply>;
}

const LATEST = { usual: 20, most: 200 };

const name = z
  .string({ error: 'must be text' })
  .trim()
  .max(LIMITS.name, { error: `is over the limit of ${LIMITS.name} characters: shorten it` })
  .optional();

const selection = z.object({
  session: name.describe('Only this session. Leave it out for all sessions.'),
  agent: name.describe('The name that you log under. Leave it out if you do so there.'),
});

const limit = z
  .int({ error: `must be a whole number from 1 to ${LATEST.most}` })
  .min(1)
  .max(LATEST.most)
  .default(LATEST.usual)
  .describe('How many events to return.');

function define(id: string, schema: z.ZodObject, readOnlyHint: boolean): Tool {
  // MCP's default dialect is the one that zod writes.
  const { $schema: _dialect, ...inputSchema } = z.toJSONSchema(schema, { io: 'input' });
  return {
    name: `halo_${id}`,
    description: readPrompt(`trace-tool-${id}`),
    inputSchema: inputSchema as Tool['inputSchema'],
    annotations: { readOnlyHint, destructiveHint: false, idempotentHint: readOnlyHint, openWorldHint: false },
  };
}

function logger(kind: Kind): OwnTool {
  return {
    definition: define(kind, EVENT_SCHEMAS[kind], false),
    run: ({ append }, given, { agent, session }) => append({ ...given, kind }, { agent, session }),
  };
}

function reader<Schema extends z.ZodObject>(
  id: string,
  schema: Schema,
  read: (service: Service, query: z.output<Schema>, caller: Caller) => Reply,
): OwnTool {
  return {
    definition: define(id, schema, true),
    run(service, given, caller) {
      // Many clients send null for a field that they leave out.
      const { data, error } = schema.safeParse(
        Object.fromEntries(Object.entries(given).filter(([, value]) => value !== null)),
      );
      if (error) throw faultOf(error);
      return read(service, data, caller);
    },
  };
}

const tools = [
  ...KINDS.map(logger),
  reader('trace', selection.extend({ limit }), ({ ledger }, query, caller) => {
    const agent = query.agent || caller.agent;
    const events = ledger.latest({ agent, session: query.session || undefined }, query.limit);
    return { agent: storedName(agent), events };
  }),
  reader('report', selection, (service, { agent, session }, caller) =>
    report(service, agent || caller.agent, session || undefined),
  ),
  reader('guide', z.object({}), () => readPrompt('trace-guide')),
];

export const TOOLS = new Map(tools.map((tool) => [tool.definition.name, tool]));
