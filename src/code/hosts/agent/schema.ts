import { z } from 'zod';
import { HOLDINGS } from '../sheet.ts';

const texts = z.array(z.string().min(1)).default([]);

/** Files that the host puts before its model. */
const loading = z.strictObject({
  /** Paths in any folder. `*` stands for any letters of a name, and `**` for any folders. */
  files: z.array(z.string().min(1)),
  when: z.enum(['always', 'on demand', 'on a schedule']),
  holds: z.enum(HOLDINGS),
  /** They are the host's only where one of its `marks` is there too. */
  marked: z.boolean().optional(),
  /** They are the host's only if their front matter has one of these keys, as when they wait to be copied into its folders. */
  matter: z.array(z.string()).optional(),
  reference: z.url(),
});

const event = z.strictObject({
  /** The fields of a hook's input, by what they hold. A `transcript` is the path of a file with the conversation. */
  gets: z.record(z.string(), z.enum(['message', 'decision', 'result', 'transcript'])).default({}),
  /** The model gets all that the hook prints, or only what it prints with one of the `signs` or `blocks`. */
  heard: z.enum(['always', 'with a sign']).optional(),
  /** The model is told when such a hook finds fault with what it did. */
  checks: z.boolean().optional(),
});

export const agentHostSchema = z.strictObject({
  kind: z.literal('agent'),
  /** Files that only something made for this host has, such as a plugin's manifest. */
  marks: texts,
  /** At the root, these make the repository a pack that is installed elsewhere, where its own guides are not loaded. */
  packs: texts,
  loads: z.array(loading),
  /** `@path` in a loaded file loads that file too. */
  imports: z.boolean().optional(),
  /** The text that comes before and after a command which the host runs as it loads a file. */
  runs: z.tuple([z.string(), z.string()]).optional(),
  tools: z.strictObject({
    read: texts,
    write: texts,
    run: texts,
    look: texts,
    /** Keys of front matter that list the only tools of a file's model, and those that it may not use. */
    only: texts,
    except: texts,
    /** JSON files, and the dotted keys in them that list tools which no model gets. */
    settings: texts,
    denied: texts,
    reference: z.url(),
  }),
  /** `signs` are the texts by which a hook adds to the prompt, and `blocks` those by which it finds fault. */
  hooks: z
    .strictObject({
      files: texts,
      events: z.record(z.string(), event),
      signs: texts,
      blocks: texts,
      reference: z.url(),
    })
    .optional(),
  /** JSON files, and the key in them that names MCP servers. */
  servers: z.strictObject({ files: texts, at: z.string() }).optional(),
});

export type AgentHost = z.output<typeof agentHostSchema> & { id: string; name: string };
export type Loading = z.output<typeof loading>;
export type HookEvent = z.output<typeof event>;
