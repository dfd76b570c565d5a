import { MessageChannel, type MessagePort, Worker } from 'node:worker_threads';
import { UnreadablePdf } from './types.ts';

const STALL_SECONDS = 60;
const HEAP_MB = 2048;

/** On some damaged files pdf.js leaves a promise rejected that nothing awaits, and reports the fault by another. */
const PROGRAM = `
  process.on('unhandledRejection', () => {});
  import('node:worker_threads').then(async ({ workerData: { url, port } }) => {
    (await import(url)).WorkerMessageHandler.initializeFromPort(port);
  }).catch(() => process.exit(1));
`;

export interface Thread {
  port: MessagePort;
  /** Waits for the work, unless the thread dies or stalls first. */
  watch<T>(work: Promise<T>): Promise<T>;
  stop(): Promise<unknown>;
}

/** Runs pdf.js's parser apart, so that no file can end or hang the caller's process. */
export function startThread(url: string): Thread {
  const { port1, port2 } = new MessageChannel();
  const worker = new Worker(PROGRAM, {
    eval: true,
    execArgv: [],
    // The parser's warnings must not land in a report on standard output.
    stdout: true,
    stderr: true,
    workerData: { url, port: port2 },
    transferList: [port2],
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
  });
  const ended = new Promise((resolve) => worker.on('error', resolve).on('exit', resolve));
  return {
    port: port1,
    watch: (work) =>
      new Promise((resolve, reject) => {
        const fail = (reason: string) => () => {
          clearTimeout(timer);
          reject(new UnreadablePdf(reason));
        };
        const timer = setTimeout(fail(`the PDF has a page that takes over ${STALL_SECONDS} s`), STALL_SECONDS * 1000);
        ended.then(fail('the PDF parser crashed or ran out of memory'));
        work.then(resolve, reject).finally(() => clearTimeout(timer));
      }),
    stop() {
      port1.close();
      return worker.terminate();
    },
  };
}
