import { Command, Help } from 'commander';
import { addDiff } from '../../src/cli/diff.ts';
import { addExplain } from '../../src/cli/explain.ts';
import { addRead } from '../../src/cli/read.ts';
import { addRender } from '../../src/cli/render.ts';
import { addRun } from '../../src/cli/run.ts';
import { addServe } from '../../src/cli/serve.ts';
import { addSurvey } from '../../src/cli/survey.ts';
import { addTable } from '../../src/cli/table.ts';
import { addTrace } from '../../src/cli/trace.ts';
import { addVerify } from '../../src/cli/verify.ts';
import { addVote } from '../../src/cli/vote.ts';
import { table } from './table.ts';

const COMMANDS = [
  addRead,
  addExplain,
  addRender,
  addVerify,
  addDiff,
  addSurvey,
  addTable,
  addVote,
  addServe,
  addTrace,
  addRun,
];

const help = new Help();
const escaped = (text: string): string => text.replace(/[<*]/g, '\\$&');

function section(command: Command, parent: string): string[] {
  const name = `${parent} ${command.name()}`;
  const rows = [
    ...command.registeredArguments.map((each) => [`\`${each.name()}\``, escaped(help.argumentDescription(each))]),
    ...command.options
      .filter(({ hidden }) => !hidden)
      .map((each) => [`\`${each.flags}\``, escaped(help.optionDescription(each))]),
  ];
  return [
    ...['', `### ${name}`, '', `\`${name} ${command.usage()}\`: ${escaped(command.description())}`],
    ...(rows.length > 0 ? table(['Argument or option', 'Meaning'], rows) : []),
    ...command.commands.flatMap((below) => section(below, name)),
  ];
}

/** What `--help` says of each command. */
export function optionTables(): string[] {
  const program = new Command('halo');
  for (const add of COMMANDS) add(program);
  return program.commands.flatMap((command) => section(command, 'halo'));
}
