#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { InputError, ownManifest } from '../core/index.ts';
import { addDiff } from './diff.ts';
import { tuneEngine } from './engine.ts';
import { addExplain } from './explain.ts';
import { addRead } from './read.ts';
import { addRender } from './render.ts';
import { addRun } from './run.ts';
import { addServe } from './serve.ts';
import { addSurvey } from './survey.ts';
import { addTable } from './table.ts';
import { warn } from './terminal.ts';
import { addTrace } from './trace.ts';
import { addVerify } from './verify.ts';
import { addVote } from './vote.ts';

/** Each adds one command, and loads what it needs only when it runs. */
const COMMANDS = [
  addRead,
  addExplain,
  addSurvey,
  addTable,
  addVote,
  addRender,
  addVerify,
  addDiff,
  addServe,
  addTrace,
  addRun,
];

function createProgram(): Command {
  const { version, description } = ownManifest();
  const program = new Command('halo')
    .description(description)
    .version(version)
    .exitOverride()
    // Commander's complaints are thrown as well, and are printed below in the same form as ours.
    .configureOutput({ writeErr: () => {} });
  for (const add of COMMANDS) add(program);
  return program;
}

function complain(message: string): void {
  warn(message);
  process.exitCode = 2;
}

tuneEngine();

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` has seen enough.
  if (error.code !== 'EPIPE') complain(`Cannot write the output (${error.code}).`);
});
process.stderr.on('error', () => {});

// Nothing calls process.exit, which would cut off output that a pipe has not taken yet.
const program = createProgram();
try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof InputError) complain(error.message);
  else if (!(error instanceof CommanderError)) {
    // Node would exit with 1, which means that a check failed.
    console.error('halo: internal error.', error);
    process.exitCode = 2;
  } else if (error.exitCode !== 0) {
    const named = program.commands.find((command) => command.name() === program.args[0]);
    const within = named?.commands.map((command) => command.name()).join(', ');
    const missing = within ? `name one of ${within}` : 'name a command, as in `halo read <target>`';
    const cause = error.code === 'commander.help' ? missing : error.message;
    complain(`${cause.replace(/^error: |\.$/g, '')}. See halo ${named ? `${named.name()} ` : ''}--help.`);
  }
}
