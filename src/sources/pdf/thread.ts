import { MessageChannel, type MessagePort, Worker } from 'node:worker_threads';
import { UnreadablePdf } from './types.ts';

const STALL_SECONDS = 60;
const HEAP_MB = 2048;

/** On some damaged files pdf.js leaves a promise rejected that nothing awaits, and reports the fault by another. */
const PROGRAM = `
  process.on('unhandledRejection', () => {});
  import('node:worker_threads').then(async ({ parentPort, workerData }) => {
    const { WorkerMessageHandler } = await import(workerData);
    parentPort.on('message', (port) => WorkerMessageHandler.initializeFromPort(port));
  }).catch(() => process.exit(1));
`;

export interface Thread {
  port: MessagePort;
  /** Waits for the work, unless the thread dies or stalls first. */
  watch<T>(work: Promise<T>): Promise<T>;
  /** Lets the document go with `close`, and keeps the thread for the next one if it is still sound. */
  release(close: () => Promise<void>): Promise<void>;
}

/** Loading the parser takes longer than reading most files. */
let spare: Worker | undefined;

function startWorker(url: string): Worker {
  const worker = new Worker(PROGRAM, {
    eval: true,
    execArgv: [],
    // The parser's warnings must not land in a report on standard output.
    stdout: true,
    stderr: true,
    workerData: url,
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
  });
  // An error is followed by an exit, which `watch` reports.
  worker.on('error', () => {}).unref();
  return worker;
}

function isRunning(worker: Worker | undefined): worker is Worker {
  return worker !== undefined && worker.threadId !== -1;
}

/** Runs pdf.js's parser apart, so that no file can end or hang the caller's process. */
export function openThread(url: string): Thread {
  const worker = isRunning(spare) ? spare : startWorker(url);
  spare = undefined;
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(port2, [port2]);
  let isSound = true;

  function watch<T>(work: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const fail = (reason: string) => (): void => {
        isSound = false;
        done();
        reject(new UnreadablePdf(reason));
      };
      const crashed = fail('the PDF parser crashed or ran out of memory');
      const timer = setTimeout(fail(`the PDF has a page that takes over ${STALL_SECONDS} s`), STALL_SECONDS * 1000);
      const done = (): void => {
        clearTimeout(timer);
        worker.off('exit', crashed);
      };
      worker.on('exit', crashed);
      if (!isRunning(worker)) crashed();
      work.then(resolve, reject).finally(done);
    });
  }

  async function release(close: () => Promise<void>): Promise<void> {
    try {
      if (isSound) await watch(close());
    } catch {
      isSound = false;
    }
    port1.close();
    if (isSound && !spare) spare = worker;
    else await worker.terminate();
  }

  return { port: port1, watch, release };
}
