import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { parentPort, type ResourceLimits, Worker } from 'node:worker_threads';
import { addMeasures, type Measure, takeMeasures } from './timing.ts';

/** A task that ended its thread. The message says how, in words that follow the name of what was running. */
export class ThreadFailure extends Error {
  override name = 'ThreadFailure';
}

interface Options<Task, Result> {
  /** A module that calls `serve`. */
  script: URL;
  limits: ResourceLimits;
  /** The backstop for one task. */
  seconds: number;
  /** Does the work where no thread can be started. */
  fallback(task: Task): Promise<Result>;
}

interface Waiting<Task, Result> {
  task: Task;
  resolve(result: Result | Promise<Result>): void;
  reject(error: unknown): void;
}

type Reply<Result> = 'ready' | { result: Result; measures: Measure[] };

/** As deep a stack as the main thread has, so that the same input is too deep for both. */
const STACK_MB = 1.15;

function start(script: URL, limits: ResourceLimits): Worker {
  // Nothing that a library prints may land in a report on standard output.
  const options = { execArgv: [], stdout: true, stderr: true, resourceLimits: { stackSizeMb: STACK_MB, ...limits } };
  if (!script.pathname.endsWith('.ts')) return new Worker(script, options);
  // In a checkout, a thread does not inherit the loader that runs the sources.
  const loader = new URL('./index.mjs', pathToFileURL(createRequire(script).resolve('tsx/esm/api')));
  const workerData = [loader.href, script.href];
  const boot = `const [loader, script] = require('node:worker_threads').workerData;
    import(loader).then(({ register }) => register()).then(() => import(script));`;
  return new Worker(boot, { ...options, eval: true, workerData });
}

/** Runs tasks in order in a worker thread. A task that ends the thread fails alone: a new thread takes the rest. */
export class Thread<Task, Result> {
  private readonly waiting: Waiting<Task, Result>[] = [];
  private worker: Worker | undefined;
  private timer: NodeJS.Timeout | undefined;
  private isUnavailable = false;

  constructor(private readonly options: Options<Task, Result>) {}

  run(task: Task): Promise<Result> {
    return new Promise((resolve, reject) => this.send({ task, resolve, reject }));
  }

  /** Tasks that are still waiting never settle. */
  close(): void {
    this.waiting.length = 0;
    this.stop();
  }

  private send(waiting: Waiting<Task, Result>): void {
    this.worker ??= this.open();
    this.worker?.postMessage(waiting.task);
    if (!this.worker) waiting.resolve(this.options.fallback(waiting.task));
    else if (this.waiting.push(waiting) === 1) this.wind();
  }

  private open(): Worker | undefined {
    if (this.isUnavailable) return undefined;
    let worker: Worker;
    try {
      worker = start(this.options.script, this.options.limits);
    } catch {
      this.isUnavailable = true;
      return undefined;
    }
    let isReady = false;
    let cause: NodeJS.ErrnoException | undefined;
    worker.on('message', (reply: Reply<Result>) => {
      if (worker !== this.worker) return;
      if (reply === 'ready') isReady = true;
      else {
        addMeasures(reply.measures);
        this.waiting.shift()?.resolve(reply.result);
      }
      this.wind();
    });
    worker.on('error', (error) => {
      cause = error;
    });
    // Node delivers the replies that were sent before it reports the exit, so the first task that waits is at fault.
    worker.on('exit', () => {
      if (worker !== this.worker) return;
      this.isUnavailable = !isReady;
      const how = cause?.code === 'ERR_WORKER_OUT_OF_MEMORY' ? 'ran out of memory' : 'crashed';
      this.restart(isReady ? new ThreadFailure(how, { cause }) : undefined);
    });
    // The timer keeps the process alive while a task waits, and nothing does otherwise.
    worker.unref();
    return worker;
  }

  private wind(): void {
    clearTimeout(this.timer);
    if (this.waiting.length === 0) return;
    const { seconds } = this.options;
    this.timer = setTimeout(() => this.restart(new ThreadFailure(`was stopped after ${seconds} s`)), seconds * 1000);
  }

  private restart(failure: ThreadFailure | undefined): void {
    this.stop();
    if (failure) this.waiting.shift()?.reject(failure);
    for (const waiting of this.waiting.splice(0)) this.send(waiting);
  }

  private stop(): void {
    clearTimeout(this.timer);
    void this.worker?.terminate();
    this.worker = undefined;
  }
}

/** The thread's side. An error ends the thread, since it may have left WebAssembly's memory in disorder. */
export function serve<Task, Result>(perform: (task: Task) => Promise<Result>): void {
  const reply = (message: Reply<Result>): void => parentPort?.postMessage(message);
  const die = (error: unknown): Promise<never> =>
    new Promise(() =>
      setImmediate(() => {
        throw error;
      }),
    );
  let turn = Promise.resolve();
  parentPort?.on('message', (task: Task) => {
    turn = turn.then(async () => reply({ result: await perform(task), measures: takeMeasures() })).catch(die);
  });
  reply('ready');
}
