import { z } from 'zod';
import { ECOSYSTEMS, HOLDINGS, hostSchema, TRIGGERS } from '../../code/index.ts';
import { HOST_RULES } from './hosted.ts';

const oneOrMany = <T extends z.ZodType>(item: T) =>
  z.union([item, z.array(item)]).transform((value) => (Array.isArray(value) ? value : [value]) as z.output<T>[]);

/**
 * Names a part of a call: a position (`0`), all from a position on (`1..`), a keyword or a key of an options record
 * (`messages`), or the receiver (`this`). Each selector of a list that the call has is used.
 */
const selectors = oneOrMany(
  z.union([
    z.int().min(0).transform(String),
    z.string().regex(/^(\d+(\.\.)?|[A-Za-z_$][\w$]*)$/, 'expected a position, a range such as "1..", or a name'),
  ]),
);

const names = oneOrMany(z.string()).default([]);

export const MEDIA = ['file', 'database', 'vector', 'key-value', 'memory-service', 'checkpoint', 'weights'] as const;

const matcher = {
  /**
   * The end of the path by which the callee was reached from its package, calls left out:
   * `OpenAI().chat.completions.create` is `OpenAI.chat.completions.create`, and `completions.create` matches it. `*`
   * stands for any letters within a segment. `()` is a call of the package, or of a call's result: `express()`, `llm(x)`.
   */
  match: oneOrMany(
    z.string().regex(/^([\w$*]+|\(\))(\.([\w$*]+|\(\)))*$/, 'expected a dotted path such as "files.create"'),
  ),
  /** One of these must be an earlier segment of the path: `Chat*` for an `invoke` on a chat model. */
  on: oneOrMany(z.string()).optional(),
  /** The path is telling enough to count on a receiver of unknown origin. */
  anyReceiver: z.boolean().optional(),
  /** Only where the call has one of these arguments. */
  when: selectors.optional(),
  /**
   * `call` (the default) also covers decorators. `value` matches a read with no call, such as `sys.argv`.
   * `override` matches a method that a subclass of the library's class defines, which stands in for `callback`.
   * `base` matches the making of an object of such a subclass.
   */
  as: z.enum(['call', 'value', 'override', 'base']).optional(),
};

/**
 * What tells one store, channel or route from another. Besides selectors, `owner` is the segment before the method
 * (`prisma.note.create`). A class stands for its name, and `this` for the key of the `handle` that made the receiver,
 * or else for the place where the receiver was made.
 */
const key = selectors;

/** Where a platform has only one channel of a kind, `channel` names it. A `key` then follows that name, after a slash. */
const channel = { key: key.default([]), channel: z.string().optional() };

/** A function argument or, where the call decorates a function, that function. Lists and records are searched. */
const callback = selectors;

const rule = <Kind extends string, Shape extends z.ZodRawShape>(is: Kind, shape: Shape) =>
  z.strictObject({ is: z.literal(is), ...matcher, ...shape });

/** These tell how long a store lasts. They match no use of a value, so they change nothing of what a call does. */
const opening = <Kind extends string, Shape extends z.ZodRawShape>(is: Kind, shape: Shape) =>
  rule(is, {})
    .extend({ as: z.literal('opening').default('opening') })
    .extend(shape);

const ruleSchema = z.discriminatedUnion('is', [
  /** Asks a model. `input` defaults to the receiver and all arguments. `sensing` is for speech, OCR and detection. */
  rule('model', { input: selectors.optional(), role: z.enum(['deciding', 'sensing', 'summarising']).optional() }),
  /** Gives something from the present. With `prompt`, the user is shown that first. With `into`, it fills that argument. */
  rule('input', {
    from: z.enum(['user', 'arguments', 'camera', 'microphone', 'screen', 'sensor', 'message', 'dataset']),
    prompt: selectors.optional(),
    into: selectors.optional(),
  }),
  /** Has `callback` called from outside, once an interaction. `route` is the URL path or event that it serves. */
  rule('handler', {
    callback: callback.optional(),
    trigger: z.enum(TRIGGERS),
    route: key.optional(),
  }),
  /** Offers `callback` to a model: its parameters are the model's choice, and its result goes back to the model. */
  rule('tool', { callback: callback.optional() }),
  /** Gives a ready-made tool that looks something up, or runs something, for the model that it is passed to. */
  rule('builtin-tool', { does: z.enum(['fetch', 'execute']) }),
  /** Gives an object that stands for a store or a place in one: an open file, a collection, a table. */
  rule('handle', { key }),
  /** Gives stored content, or puts it `into` an argument. */
  rule('read', { medium: z.enum(MEDIA), key, into: selectors.optional() }),
  /** Keeps `value`. `volatile` stores end with the process. With `holds`, the store is known to be memory of that kind. */
  rule('write', {
    medium: z.enum(MEDIA),
    key,
    value: selectors,
    volatile: z.boolean().optional(),
    holds: z.enum(HOLDINGS).optional(),
  }),
  /** Opens the storage that holds the stores which are reached through its result. */
  opening('storage', {
    /** Where it lies: a path, a URL, a flag or another storage. */
    at: selectors.default([]),
    /** The values of `at` that mean memory. `*` stands for any text. */
    memory: oneOrMany(z.string()).default([]),
    /** With no `at` argument, it ends with the process. */
    volatile: z.boolean().optional(),
    /** Methods or functions that copy it to a lasting place. */
    savedBy: oneOrMany(z.string()).default([]),
    /** It also holds the library's stores that name no storage, as an ORM's models do. */
    ambient: z.boolean().optional(),
    /** Only the package's own function, and no method of that name. */
    top: z.boolean().optional(),
  }),
  /** Makes a folder or a file that no later run knows of. `field` holds its path, if the result is not the path. */
  opening('temporary', { field: z.string().optional() }),
  /** A base class whose subclasses are tables, each named for its class. */
  rule('table', {}).extend({
    as: z.literal('base').default('base'),
    /** The methods of the class, its queries and its rows that give rows, and those that save their arguments and row. */
    reads: names,
    writes: names,
    /** The methods that run a statement which one of `writes` made, with the rows that follow it. */
    runs: names,
    /** An assignment to a loaded row is saved with no call. */
    tracked: z.boolean().optional(),
    /** The keyword of a relation that names the way back to its table, and the ending of that name by default. */
    reverse: z.string().optional(),
    reverseSuffix: z.string().optional(),
  }),
  /** Runs SQL, which tells whether it reads or writes, and which tables. */
  rule('sql', { statement: selectors }),
  /**
   * Gives an object that keeps the conversation of the model or graph that it is passed to, and replays it: a
   * checkpointer, a chat session, a history buffer.
   */
  rule('history', {
    medium: z.enum(MEDIA),
    volatile: z.boolean().optional(),
    /** The call asks a model, and goes on from its earlier calls wherever the conversation's id comes from. */
    continues: z.boolean().optional(),
    /** The keywords by which the library's other calls are told its id. */
    namedBy: oneOrMany(z.string()).optional(),
  }),
  /** Gives a value and its setter, which outlast the call: `useState`. */
  rule('state', {}),
  /** Makes a state container, whose every field is a store. */
  rule('container', {
    /** It holds a record, into which its setter merges. Otherwise it holds one value, which its setter replaces. */
    fields: z.boolean().optional(),
    /** Its members that give the state, or hand it to a function; and those that take a new state, or an updater. */
    get: names,
    set: names,
    /** A call of the container itself gives the state. */
    callable: z.boolean().optional(),
    /** A function that gets the setter and the getter, and gives the first state. */
    creator: selectors.optional(),
    /** A record of functions of the state and an action, and the member that holds the makers of those actions. */
    reducers: selectors.optional(),
    actions: z.string().optional(),
    /** Its members that stand for it among the `parts` of the whole state. */
    part: names,
  }),
  /**
   * Uses the container `of`. Where it `gives` nothing, it sets the container to its second argument. With no `of`, it
   * gives the program's whole state, or else puts that together from `parts`.
   */
  rule('access', {
    of: selectors.optional(),
    gives: z.enum(['value', 'setter', 'pair', 'nothing']).default('value'),
    parts: selectors.optional(),
  }),
  /** Looks at the outside world. With `url` it is HTTP, and may reach a model's endpoint or a route of the program. */
  rule('fetch', { url: selectors.optional(), into: selectors.optional() }),
  /** Runs a command or code, and gives the result. `stdin` is piped into it. */
  rule('execute', { code: selectors, stdin: selectors.optional() }),
  /** Tests a decision or its result, and gives what is wrong with it. */
  rule('check', {}),
  /** Shows, says or sends `value` to a person. */
  rule('send', { value: selectors.optional() }),
  /** Puts `value` on a channel. With `replies`, it gives back what the channel then holds. */
  rule('publish', { ...channel, value: selectors, replies: z.boolean().optional() }),
  /** Takes from a channel, as the result or through `callback`. With `republishes`, the callback's result goes back on. */
  rule('subscribe', {
    ...channel,
    /** The field of an event in which the callback finds the message. */
    field: z.string().optional(),
    /** The position of the callback's parameter that is called with a reply. */
    responder: z.int().min(0).optional(),
    callback: callback.optional(),
    republishes: z.boolean().optional(),
    /** The position of the callback's parameter that gets an object of the library. */
    context: z.int().min(0).optional(),
  }),
  /** Calls `callback` with these arguments, in order, and gives its result. `packed` holds them as one list. */
  rule('invoke', { callback, with: selectors.optional(), packed: selectors.optional() }),
  /** Gives these parts back with their fields intact, as a copy, a wrapper or a serialiser does. */
  rule('pass', { value: selectors }),
  /** Adds `value` to `into`. */
  rule('mutate', { into: selectors, value: selectors }),
  /** Joins its parts into a path. */
  rule('path', { parts: selectors }),
  /** Gives a setting from the environment: the one that `key` names, or else `fallback`. */
  rule('setting', { key, fallback: selectors.optional() }),
  /** Gives nothing of its arguments' content: a length, a hash, a log line. */
  rule('opaque', {}),
  /** Declares an option of the command line, by its `flags`. Its value is the field `field`, or else the first long flag. */
  rule('option', { flags: selectors, field: selectors.optional(), fallback: selectors }),
]);

/** What a method of a list, a map, a string or a promise does to values. */
export const BUILTINS = ['add', 'put', 'get', 'keep', 'join', 'map', 'test', 'clear'] as const;
export type Builtin = (typeof BUILTINS)[number];

/** What a name can mean whatever its receiver. The manual describes each. */
const IDIOMS = [
  ...BUILTINS,
  ...([
    'elements',
    'aliases',
    'removes',
    'unlocks',
    'shares',
    'folds',
    'indexed',
    'own-keys',
    'own-fields',
    'encoded',
    'zips',
    'numbers',
    'merges',
    'changes-subject',
  ] as const),
  ...(['computes', 'inspects', 'same-word', 'future', 'calls-through', 'defers', 'reflects', 'members'] as const),
  ...(['when-called', 'when-missing', 'when-built', 'when-extended', 'validates', 'adapts', 'registers'] as const),
  ...(['when-entered', 'when-left', 'when-indexed', 'when-assigned', 'when-iterated', 'when-added'] as const),
  ...([
    'when-printed',
    'prints',
    'iterates',
    'own-module',
    'loads',
    'subclasses',
    'finds-classes',
    'evaluates',
  ] as const),
  ...(['served', 'hook', 'plain-base', 'shared-state', 'web-session', 'environment', 'switch'] as const),
  ...(['same-text', 'converts', 'formats', 'joins', 'may-join', 'folder', 'base-name', 'sibling', 'extends'] as const),
  ...([
    'lists-keys',
    'lists-names',
    'lists-paths',
    'entry-path',
    'opens',
    'renames',
    'imports',
    'fetches-rows',
    'table-name',
  ] as const),
  ...(['sleeps', 'polls', 'starts', 'listener', 'listens', 'edits', 'streams'] as const),
  'transcript',
  ...(['verb', 'sets-verb', 'body', 'responds', 'tools', 'tool-results', 'launcher', 'captures', 'embeds'] as const),
  ...(['defines', 'own-program', 'filters', 'cuts', 'orders', 'shrinks', 'measures', 'holds', 'begins'] as const),
  ...(['fills', 'serialises', 'parses', 'takes-empty', 'checks-form', 'narrows', 'expires', 'schema'] as const),
  ...(['file-system', 'unlinks', 'unlinks-self', 'overwrites', 'appends', 'copies', 'persists', 'bundles'] as const),
  ...(['exists', 'resolves', 'locks', 'interpreter', 'runs-tests', 'exit-code', 'raises'] as const),
  ...(['runner', 'standard-input', 'standard-error'] as const),
  ...(['adds-tool', 'adds-command', 'command-name', 'usual-function', 'usual-file', 'of-models'] as const),
];

const entrySchema = z.strictObject({
  id: z.string().regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, 'expected a kebab-case id'),
  name: z.string().min(1),
  /** Where the API is documented. */
  reference: z.url().optional(),
  /**
   * Import names; each covers what lies below it, and may end in `*`. What lies below counts as path: with `os`,
   * `from os.path import join` is `path.join`. `global` holds the names that need no import.
   */
  packages: z.partialRecord(z.enum(ECOSYSTEMS), z.array(z.string().min(1))).default({}),
  /** A call that matches no rule gives a value that depends on its receiver and arguments. Several may match one call. */
  rules: z.array(ruleSchema).default([]),
  /** Names that count by their spelling alone, in the languages that it has packages for, or else in all. */
  idioms: z.partialRecord(z.enum(IDIOMS), z.array(z.string().min(1))).optional(),
  /** Parts of a URL that make an HTTP request a model call. */
  endpoints: z.array(z.string().min(4)).default([]),
  /** Programs that ask a model when they are started as a command. */
  programs: z
    .array(
      z.strictObject({
        command: z.string().min(1),
        /** One of these words must follow. */
        with: oneOrMany(z.string()).optional(),
        /** First arguments with which it asks nothing. */
        except: names,
        /** The words with which it goes on from a conversation that it keeps. */
        resumes: names,
      }),
    )
    .default([]),
  /** JSON files in which the record at `entries` maps names to `file:symbol`, each served by a host platform. */
  manifests: z.array(z.strictObject({ file: z.string(), entries: z.string() })).default([]),
  /** Parts of the command or URL of an MCP server that keeps memory for the model. */
  memoryServers: names,
  /** For a program that assembles assistants from configuration. */
  host: hostSchema.optional(),
});

export const librarySchema = entrySchema.transform((entry): z.output<typeof entrySchema> => {
  if (!entry.host) return entry;
  const rules = [...entry.rules, ...z.array(ruleSchema).parse(HOST_RULES)];
  return { ...entry, packages: { ...entry.packages, host: [entry.id] }, rules };
});

export type Library = z.output<typeof librarySchema>;
export type Rule = z.output<typeof ruleSchema>;
export type Idiom = (typeof IDIOMS)[number];
export type Medium = (typeof MEDIA)[number];
