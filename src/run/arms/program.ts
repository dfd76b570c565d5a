import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { accessSync, constants } from 'node:fs';
import { delimiter, resolve } from 'node:path';
import pLimit from 'p-limit';
import { InputError, isFile } from '../../core/index.ts';
import type { Ask } from '../types.ts';
import { complaintOf, killGroup, objectOn, onLines } from './lines.ts';
import type { Enclosure } from './sandbox.ts';
import type { Ending } from './session.ts';

const MOST_OUTPUT = 16 * 1024 * 1024;

/** A scripted model or a judge. It runs in the case's folder, which a sandbox shows read-only. */
export interface Program {
  ask: Ask;
  close(): void;
}

function canRun(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return isFile(path);
  } catch {
    return false;
  }
}

function check([program = '', script = '']: string[], folder: string): void {
  const places = program.includes('/') ? ['.'] : (process.env.PATH ?? '').split(delimiter);
  if (!places.some((place) => canRun(resolve(folder, place, program)))) {
    throw new InputError(`cannot find or run ${program}. Install it, or give its path from the case's folder.`);
  }
  if (/^[^-\s]\S*\.([cm]?[jt]s|py|sh|rb)$/.test(script) && !isFile(resolve(folder, script))) {
    throw new InputError(`there is no ${script}. Give its path from the case's folder.`);
  }
}

/** It starts at the first question, and again after a failure, so that one bad answer spoils no other. */
export function openProgram(command: string[], folder: string, seconds: number, enclosure: Enclosure): Program {
  check(command, folder);
  const {
    line: [program = '', ...args],
    env,
  } = enclosure.program(command);
  const inTurn = pLimit(1);
  let running: ChildProcessWithoutNullStreams | undefined;
  let waiting: ((answer: object | Error) => void) | undefined;
  let closed = false;
  let bytes = 0;

  const fail = (cause: string): void => {
    killGroup(running?.pid);
    for (const stream of running?.stdio ?? []) stream?.destroy();
    running = undefined;
    waiting?.(new Error(`${command.join(' ')} ${cause}`));
  };
  const start = (): ChildProcessWithoutNullStreams => {
    const child = spawn(program, args, { cwd: folder, env, stdio: ['pipe', 'pipe', 'pipe', 'pipe'], detached: true });
    // In a sandbox the launcher tells how the program ended.
    let told = '';
    child.stdio[3]
      ?.on('error', () => {})
      .on('data', (chunk) => {
        told += chunk;
      });
    const complaints: string[] = [];
    const failOwn = (cause: string): void => void (running === child && fail(cause));
    child.stdin.on('error', () => {});
    onLines(child.stderr, (line) => line.trim() && complaints.push(line.trim()) > 50 && complaints.shift());
    onLines(child.stdout, (line) => {
      const answer = objectOn(line);
      if (answer && running === child) waiting?.(answer);
    });
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (chunk: string) => {
        bytes += chunk.length;
        if (bytes > MOST_OUTPUT) failOwn('wrote more than 16 MB for one answer');
      });
    }
    child.on('error', (error) => failOwn(`could not start: ${error.message}`));
    child.on('close', (ownCode, ownSignal) => {
      const { code = ownCode, signal = ownSignal, error }: Ending = objectOn(told) ?? {};
      const complaint = error ?? complaintOf(complaints);
      failOwn(`ended (${signal ?? `exit ${code}`}) with no answer${complaint ? `: ${complaint}` : ''}`);
    });
    return child;
  };
  const askNow: Ask = (question) =>
    new Promise((resolve, reject) => {
      if (closed) return reject(new Error('The run has ended.'));
      const timer = setTimeout(() => fail(`gave no answer in ${seconds} s`), seconds * 1000);
      waiting = (answer) => {
        clearTimeout(timer);
        waiting = undefined;
        if (answer instanceof Error) reject(answer);
        else resolve(answer);
      };
      bytes = 0;
      running ??= start();
      running.stdin.write(`${JSON.stringify(question)}\n`);
    });
  return {
    ask: (question) => inTurn(askNow, question),
    close: () => {
      closed = true;
      fail('was stopped');
    },
  };
}
