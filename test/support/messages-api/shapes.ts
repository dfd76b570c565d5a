import { z } from 'zod';
import { invalid } from './errors.ts';

// The part of the SDK's request types that a text-only client with its own tools can use.
const cache_control = z.strictObject({ type: z.literal('ephemeral'), ttl: z.enum(['5m', '1h']).optional() }).nullish();
const object = z.record(z.string(), z.unknown());
const words = z.string().regex(/\S/, 'text content blocks must contain non-whitespace text');
const name = z.string().regex(/^[a-zA-Z0-9_-]{1,64}$/);
const text = z.strictObject({
  type: z.literal('text'),
  text: words,
  cache_control,
  citations: z.array(object).nullish(),
});
const block = z.discriminatedUnion('type', [
  text,
  z.strictObject({ type: z.literal('thinking'), thinking: z.string(), signature: z.string() }),
  z.strictObject({ type: z.literal('redacted_thinking'), data: z.string() }),
  z.strictObject({
    type: z.literal('tool_use'),
    id: name,
    name: z.string().min(1),
    input: object,
    cache_control,
    caller: object.optional(),
    toolset_name: z.string().nullish(),
  }),
  z.strictObject({
    type: z.literal('tool_result'),
    tool_use_id: name,
    content: z
      .preprocess((value) => (typeof value === 'string' ? asBlocks(value.trim() && value) : value), z.array(text))
      .optional(),
    is_error: z.boolean().optional(),
    cache_control,
  }),
]);
const display = z.enum(['summarized', 'omitted']).nullish();
const disable_parallel_tool_use = z.boolean().optional();

function asBlocks(value: unknown): unknown {
  if (typeof value !== 'string') return value;
  return value ? [{ type: 'text', text: value }] : [];
}

export const Prompt = z.strictObject({
  model: z.string(),
  messages: z
    .array(
      z.strictObject({
        role: z.enum(['user', 'assistant', 'system']),
        content: z.preprocess(asBlocks, z.array(block).min(1, 'all messages must have non-empty content')),
      }),
    )
    .min(1, 'at least one message is required')
    .max(100_000),
  system: z.preprocess(asBlocks, z.array(text)).optional(),
  cache_control,
  output_config: z
    .strictObject({
      effort: z.enum(['low', 'medium', 'high', 'xhigh', 'max']).nullish(),
      format: z.strictObject({ type: z.literal('json_schema'), schema: object }).nullish(),
    })
    .optional(),
  speed: z.enum(['standard', 'fast']).nullish(),
  thinking: z
    .discriminatedUnion('type', [
      z.strictObject({ type: z.literal('adaptive'), display }),
      z.strictObject({ type: z.literal('enabled'), budget_tokens: z.int().min(1024), display }),
      z.strictObject({ type: z.literal('disabled') }),
    ])
    .optional(),
  tool_choice: z
    .discriminatedUnion('type', [
      z.strictObject({ type: z.enum(['auto', 'any']), disable_parallel_tool_use }),
      z.strictObject({ type: z.literal('tool'), name, disable_parallel_tool_use }),
      z.strictObject({ type: z.literal('none') }),
    ])
    .optional(),
  tools: z
    .array(
      z.strictObject({
        type: z.literal('custom').nullish(),
        name,
        description: z.string().optional(),
        input_schema: z.looseObject({
          type: z.literal('object'),
          properties: object.nullish(),
          required: z.array(z.string()).nullish(),
        }),
        input_examples: z.array(object).optional(),
        eager_input_streaming: z.boolean().nullish(),
        strict: z.boolean().optional(),
        cache_control,
      }),
    )
    .optional(),
});
export type Prompt = z.infer<typeof Prompt>;

export const Create = Prompt.extend({
  max_tokens: z.int().min(0),
  stream: z.boolean().optional(),
  stop_sequences: z.array(words).optional(),
  metadata: z.strictObject({ user_id: z.string().nullish() }).optional(),
  service_tier: z.enum(['auto', 'standard_only']).optional(),
  inference_geo: z.string().nullish(),
});
export type Create = z.infer<typeof Create>;

export const Batch = z.strictObject({
  requests: z
    .array(z.strictObject({ custom_id: name, params: object }))
    .min(1)
    .max(100_000),
});

/** Content given as a string comes back as blocks. */
export function parse<T>(shape: z.ZodType<T>, body: unknown): T {
  const result = shape.safeParse(body, {
    error: (issue) => (issue.input === undefined ? 'Field required' : undefined),
  });
  if (result.success) return result.data;
  const faults = result.error.issues.map((issue) =>
    issue.code === 'unrecognized_keys'
      ? `${[...issue.path, issue.keys[0]].join('.')}: Extra inputs are not permitted`
      : `${issue.path.join('.')}: ${issue.message}`,
  );
  return invalid(faults.join('; '));
}
