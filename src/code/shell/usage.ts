import { z } from 'zod';

const options = z.array(z.string()).optional();

const usageSchema = z.strictObject({
  names: z.array(z.string()),
  does: z.enum([
    ...(['print', 'filter', 'measure', 'select', 'list', 'find', 'tee', 'copy', 'move', 'assign', 'fetch'] as const),
    ...(['query', 'folder', 'base-name', 'path', 'temporary', 'launch', 'spread', 'source', 'test'] as const),
    ...(['interpret', 'shell', 'leave', 'break', 'continue', 'nothing'] as const),
  ]),
  /** The options that take the next word. */
  valued: options,
  /** How many operands come before the files or the command, unless one of the options `instead` is given. */
  leading: z.int().optional(),
  instead: options,
  /** Its leading operands and its options' values can end up in what it prints. */
  adds: z.boolean().optional(),
  /** With these it gives only a yes, a no or a count. */
  tests: options,
  /** With these its operands may be folders. */
  recursive: options,
  /** With these it writes back to its files, adds to them, or reads no input. */
  inPlace: options,
  appends: options,
  unfed: options,
  /** These take a name, and then a value or a file. */
  binds: options,
  loads: options,
  /** These take the variable or the file that gets the output, the names to find, or a request's body. */
  into: options,
  output: options,
  pattern: options,
  body: options,
  /** These take a program's text. */
  code: options,
});

export const usagesSchema = z.array(usageSchema);

/** How the words of a command are read. */
export type Usage = z.output<typeof usageSchema>;
