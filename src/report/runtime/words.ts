import type { Runtime } from '../../audit/index.ts';
import type { ControlKind, OperationKind, WayIn } from '../../flow/index.ts';

export const DOES: Record<OperationKind, string> = {
  model: 'call a model',
  execute: 'run a command or code',
  delete: 'delete files',
  move: 'move files',
  write: 'write files',
  database: 'change a database',
  network: 'make a request',
  read: 'read stored data',
};

export const OPERATION: Record<OperationKind, string> = {
  model: 'model call',
  execute: 'command execution',
  delete: 'file deletion',
  move: 'file move',
  write: 'file write',
  database: 'database change',
  network: 'outside request',
  read: 'read',
};

export const WAY: Record<WayIn, string> = {
  program: 'program',
  command: 'command',
  request: 'request handler',
  message: 'message handler',
  schedule: 'scheduled job',
  event: 'event handler',
  tool: 'tool',
  library: 'library function',
};

export const STARTS: Record<WayIn, string> = {
  program: 'Someone starts',
  command: 'Someone gives the command',
  request: 'A request comes to',
  message: 'A message comes to',
  schedule: 'The clock starts',
  event: 'An event comes to',
  tool: 'A model chooses the tool',
  library: 'A program that imports it calls',
};

export const USE: Partial<Record<OperationKind, string>> = {
  write: 'written',
  delete: 'deleted',
  move: 'moved into place',
  read: 'read',
};

export const OBJECT: Record<Runtime['objects'][number]['kind'], string> = {
  file: 'file',
  embedded: 'file built into the program',
  setting: 'environment variable',
};

interface ControlWords {
  title: string;
  strength: string;
  /** What the search takes for one. */
  sought: string;
}

export const CONTROL: Record<ControlKind, ControlWords> = {
  confirmation: {
    title: 'confirmation',
    strength: "permissive: the call depends on the user's answer",
    sought: "a change under a test of the user's answer that speaks of consent or compares it with yes",
  },
  'dry-run': {
    title: 'dry run',
    strength: 'permissive: the caller decides by a switch',
    sought: 'a change under a test of a `dry_run` or `apply` switch',
  },
  'path-check': {
    title: 'path check',
    strength: 'enforcing for the path that it tests',
    sought: 'an error under a test of a resolved path against a prefix, or for `..`',
  },
  authorisation: {
    title: 'authorisation',
    strength: 'enforcing for callers that come this way',
    sought: 'an error under a test that names authorisation, an allow list or a constant-time comparison',
  },
  validation: {
    title: 'validation',
    strength: 'enforcing for the value that it tests',
    sought: 'an error under a test in, or of, a function named as a validator',
  },
  limit: {
    title: 'limit',
    strength: 'enforcing for the quantity that it compares',
    sought: 'an error under a comparison with a named maximum, limit, budget or quota',
  },
  timeout: {
    title: 'timeout',
    strength: 'enforcing as far as the library keeps it',
    sought: 'a `timeout` argument of a request, command or model call',
  },
  'atomic-write': {
    title: 'atomic write',
    strength: 'enforcing for one file; it undoes no earlier write',
    sought: 'a temporary file that is renamed or persisted over its target',
  },
  lock: {
    title: 'file lock',
    strength: 'advisory: it binds only those who take the same lock',
    sought: "a call of a file-locking library's function",
  },
};
