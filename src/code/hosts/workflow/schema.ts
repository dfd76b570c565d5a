import { z } from 'zod';
import { HOLDINGS, TRIGGERS } from '../sheet.ts';

// Everything here stays plain data, since the catalogue is bundled as JSON and sent to threads.

const many = <T extends z.ZodType>(item: T) =>
  z.union([item, z.array(item)]).transform((value) => (Array.isArray(value) ? value : [value]) as z.output<T>[]);

function compiles(source: string): boolean {
  try {
    return !!new RegExp(source);
  } catch {
    return false;
  }
}

const pattern = z.string().refine(compiles, 'expected a regular expression');
/** Dotted keys. `*` is any key, and `$name` is any key that is remembered under that name. */
const paths = many(z.string());
/**
 * By path, patterns of which one must fit a whole value there. A missing value is empty. A path starts at the node's
 * parameters, or with `^` at the node, or with `/` at the workflow.
 */
const conditions = z.record(z.string(), many(pattern));
/** All of `when` must hold, and none of `unless`. */
const guarded = { when: conditions.optional(), unless: conditions.optional() };

const layoutSchema = z.strictObject({
  /** A record is a workflow if it has all of these, and some node. */
  has: paths,
  title: paths.default([]),
  /** What other workflows call it by, beside its title. */
  known: paths.default([]),
  nodes: z.string(),
  /** Within a node. Of several paths, the first that has a value counts. */
  node: z.strictObject({
    id: paths,
    name: paths,
    type: paths,
    parameters: z.string(),
    disabled: paths.default([]),
    /** The loop that holds it. */
    parent: paths.default([]),
  }),
  edges: z.strictObject({ each: z.string(), from: paths, to: paths, port: paths.default([]) }).optional(),
});

const storeSchema = z.strictObject({
  /** Stores of two kinds are never one. It defaults to the node's type. */
  kind: z.string().optional(),
  medium: z.enum(['file', 'database', 'vector', 'key-value', 'memory-service', 'checkpoint']),
  /** The parameters that tell one from another, the widest first. With none, each workflow has one. */
  by: paths.default([]),
  /** It goes by its bare name, as SQL or another program would spell it. */
  bare: z.boolean().optional(),
  holds: z.enum(HOLDINGS).optional(),
  volatile: z.boolean().optional(),
  /** The host fills it unasked, so it is worth listing only for a workflow that reads it. */
  implied: z.boolean().optional(),
});

const referenceSchema = z.strictObject({
  /** The first group that matches names the node or the variable. */
  pattern,
  means: z.enum(['node', 'incoming', 'input', 'own', 'parent', 'choice', 'variable']),
  /** It is matched against lists of strings, joined by dots, and not against texts. */
  list: z.boolean().optional(),
  /** Where a variable is kept between runs. */
  store: z.string().optional(),
  ...guarded,
});

const rule = <Kind extends string, Shape extends z.ZodRawShape>(is: Kind, shape: Shape) =>
  z.strictObject({
    is: z.literal(is),
    type: many(pattern),
    /** What the node works on: what these parameters refer to, and what comes in at each `@port`. */
    takes: paths.optional(),
    /** It hands on what it was given, and not its own result. */
    passes: z.boolean().optional(),
    ...guarded,
    ...shape,
  });

const from = z.enum(['user', 'message', 'dataset']);
/** A key of `stores`. A memory node that is attached takes its place. */
const store = z.string().optional();

/** What a node does. The first that fits counts. */
const deedSchema = z.discriminatedUnion('is', [
  /** Starts a run. With `called`, other workflows start it. */
  rule('trigger', { trigger: z.enum(TRIGGERS), from: from.optional(), called: z.boolean().optional() }),
  rule('input', { from }),
  /** Shows a person what it takes, and gives the answer. */
  rule('ask', {}),
  rule('model', {
    role: z.enum(['deciding', 'sensing', 'summarising']).optional(),
    /** It gets the user's message with no edge or reference. */
    hears: z.boolean().optional(),
    /** What of its input a chat memory keeps. It defaults to all. */
    said: paths.optional(),
  }),
  /** Keeps and replays the conversation of the model that it is attached to. */
  rule('memory', { store: z.string() }),
  rule('read', { store }),
  rule('write', { store }),
  rule('sql', { statement: paths }),
  rule('fetch', { url: paths.optional() }),
  rule('execute', {}),
  rule('send', {}),
  /** Tests the answer of the model that it is attached to, and has it mended. */
  rule('check', {}),
  rule('call', { workflow: paths }),
  /** Runs what follows it, or lies within it, for each item. `gives` is what it collects. */
  rule('each', { gives: paths.optional() }),
  rule('pass', {}),
  /** Runs code that is not traced, as a node of an unlisted type does. */
  rule('code', {}),
  rule('ignore', {}),
]);

/** What a node does besides. All that fit count. */
const traitSchema = z.discriminatedUnion('is', [
  rule('recalls', { store: z.string() }),
  /** Keeps its result, or what it `takes`. With `last`, only where no node follows it. */
  rule('keeps', { store: z.string(), last: z.boolean().optional() }),
  /** Has a chat memory of its own. */
  rule('converses', { store: z.string() }),
  /** Its chat memory also keeps the results of its tools. */
  rule('keeps-results', {}),
  /** Has tools among its parameters, but for those that fit `except`. */
  rule('tools', { each: paths, name: paths, except: conditions.optional() }),
  /** Sets variables. With `as`, `to` is a bare name, which stands for the `$` of that reference. */
  rule('assigns', { each: paths, to: paths, as: z.string().optional(), value: paths }),
  /** Chooses a branch by what it takes. */
  rule('branches', {}),
  /** Goes on at the node whose id or name is at `to`, less any ending that fits `trim`. */
  rule('jumps', { to: paths, trim: pattern.optional() }),
]);

export const workflowHostSchema = z
  .strictObject({
    kind: z.literal('workflow'),
    format: z.enum(['json', 'yaml']),
    /** A file is parsed only if it holds all the strings of one of these lists. */
    marks: z.array(many(z.string().min(1))),
    layouts: z.array(layoutSchema),
    /** What is cut from a type before it is matched. */
    trim: pattern.optional(),
    /** A workflow with no trigger runs all its connected nodes for each message. */
    whole: z.boolean().optional(),
    /** The ports at which a node is attached to another, and is no step of its own. */
    ports: z.partialRecord(z.enum(['tool', 'memory', 'part', 'ignored']), many(pattern)).default({}),
    /** For rules that do not say. */
    takes: paths,
    /** Keys of parameters that take no part in a run. */
    skips: z.array(z.string()).default([]),
    references: z.array(referenceSchema).default([]),
    stores: z.record(z.string(), storeSchema).default({}),
    nodes: z.array(deedSchema),
    traits: z.array(traitSchema).default([]),
  })
  .superRefine((host, context) => {
    for (const one of [...host.nodes, ...host.traits, ...host.references])
      if ('store' in one && one.store && !Object.hasOwn(host.stores, one.store))
        context.addIssue({ code: 'custom', path: ['stores'], message: `expected a store named ${one.store}` });
  });

export type WorkflowHost = z.output<typeof workflowHostSchema> & { id: string; name: string };
export type Layout = z.output<typeof layoutSchema>;
export type StoreKind = z.output<typeof storeSchema>;
export type Reference = z.output<typeof referenceSchema>;
export type Conditions = z.output<typeof conditions>;
export type Deed = z.output<typeof deedSchema>;
export type Trait = z.output<typeof traitSchema>;
