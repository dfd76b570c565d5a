import { z } from 'zod';
import { EventError } from './errors.ts';
import { KINDS, type Kind } from './types.ts';

/** In characters, but for `uses`, which counts ids. A name is that of an agent or a session. */
export const LIMITS = { summary: 4000, uses: 200, name: 200, target: 500 } as const;

/** Of a line that `halo trace export` writes. */
export const EXPORT_VERSION = 1;

const AN_ID = 'an id that halo returned, such as "e3"';
const id = (error: string): z.ZodString => z.string({ error }).regex(/^e[1-9]\d{0,14}$/, { error });

function text(most: number, what: string): z.ZodString {
  return z
    .string({ error: `must be text: give ${what}` })
    .trim()
    .max(most, { error: `is over the limit of ${most} characters: shorten it` });
}

function filled(most: number, what: string): z.ZodString {
  return text(most, what).min(1, { error: `is blank: give ${what}` });
}

function choice<const Values extends readonly [string, ...string[]]>(values: Values) {
  return z.enum(values, { error: `must be one of ${values.map((value) => `"${value}"`).join(', ')}` });
}

const common = {
  summary: filled(LIMITS.summary, 'a sentence that says what happened').describe(
    'What happened, in a sentence. Leave out secrets and personal data.',
  ),
  uses: z
    .array(id(`must hold only ids that halo returned, such as "e3"`), { error: 'must be a list, such as ["e3"]' })
    .max(LIMITS.uses, { error: `is over the limit of ${LIMITS.uses} ids: name the steps that mattered most` })
    .optional()
    .describe('The ids of your earlier events that this step really used.'),
  session: text(LIMITS.name, 'a label for this conversation')
    .optional()
    .describe('A label for this conversation or run. Use a new one for each.'),
  agent: text(LIMITS.name, "the agent's name").optional().describe('Your name, the same in every session.'),
};

/** The fields of each kind, without `kind` itself. */
export const EVENT_SCHEMAS = {
  observe: z.object(common),
  outcome: z.object({
    ...common,
    about: id(`must name the act that this is the outcome of, by ${AN_ID}`).describe(
      'The id of the earlier act that this is the outcome of.',
    ),
  }),
  remember: z.object(common),
  recall: z.object(common),
  act: z.object({
    ...common,
    trigger: choice(['request', 'self']).describe(
      '"request" if the user asked for it or scheduled it, "self" if you acted unasked.',
    ),
    form: choice(['silence', 'communication', 'preparation', 'execution'])
      .default('communication')
      .describe('Whether you stayed silent, spoke, prepared something or carried it out.'),
  }),
  revise: z.object({
    ...common,
    target: filled(LIMITS.target, 'the prompt, rule, skill or code that changed').describe(
      'The prompt, rule, skill, code or weights that changed for good.',
    ),
    made_by: choice(['agent', 'user']).describe('Who made the change.'),
    governance: choice(['approved', 'bounded', 'none']).describe(
      '"approved" if the user agreed to it, "bounded" if it stays within set limits, or else "none".',
    ),
  }),
} satisfies Record<Kind, z.ZodObject>;

/** For a name that comes beside an event, as from `--agent`. */
export function checkName(label: string, name: string): void {
  if (name.length > LIMITS.name && [...name].length > LIMITS.name) {
    throw new EventError(`${label} is over the limit of ${LIMITS.name} characters: shorten it.`);
  }
}

export type CheckedEvent = z.output<(typeof EVENT_SCHEMAS)[Kind]> & { kind: Kind };

/** Checks the form of an event, but not its links. `ignored` names the fields that its kind does not have. */
export function checkEvent(input: unknown): { event: CheckedEvent; ignored: string[] } {
  if (typeof input !== 'object' || input === null || Array.isArray(input)) {
    throw new EventError('An event must be one JSON object, such as {"kind": "observe", "summary": "…"}.');
  }
  // Many clients send null for a field that they leave out.
  const given = Object.fromEntries(Object.entries(input).filter(([, value]) => value !== null && value !== undefined));
  const kind = KINDS.find((known) => known === given.kind);
  if (!kind) throw new EventError(`\`kind\` must be one of ${KINDS.map((known) => `"${known}"`).join(', ')}.`);
  // One id past the limit is enough to refuse a list of any length.
  if (Array.isArray(given.uses)) given.uses = given.uses.slice(0, LIMITS.uses + 1);
  const schema = EVENT_SCHEMAS[kind];
  const { data, error } = schema.safeParse(given);
  if (error) throw faultOf(error);
  const ignored = Object.keys(given).filter((field) => field !== 'kind' && !Object.hasOwn(schema.shape, field));
  return { event: { ...data, kind }, ignored };
}

/** Names each field that is at fault, with its fix. */
export function faultOf({ issues }: z.ZodError): EventError {
  const faults = new Set(issues.map(({ path, message }) => `\`${String(path[0])}\` ${message}.`));
  return new EventError([...faults].join(' '));
}
