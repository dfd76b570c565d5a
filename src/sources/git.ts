import { spawn } from 'node:child_process';
import { devNull } from 'node:os';

interface GitOptions {
  cwd: string;
  /** The transports that git may use. With none it cannot fetch, not even a partial clone's missing objects. */
  protocols?: string[];
  signal?: AbortSignal;
}

type GitResult = { ok: true; stdout: string } | { ok: false; cause: 'no-git' | 'stalled' | 'failed'; stderr: string };

const STALL_MS = 60_000;
const SETTINGS = ['core.fsmonitor=false', `core.hooksPath=${devNull}`, 'gc.auto=0', 'maintenance.auto=false'];
/** A git hook that runs halo passes these on, and they would point git at the hook's repository. */
const REPOSITORY_VARIABLE = /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|NAMESPACE|PREFIX)$/;

/** Runs git so that it asks nothing, runs no hook and gives up when it falls silent. */
export function git(args: string[], { cwd, protocols = ['none'], signal }: GitOptions): Promise<GitResult> {
  const env = {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !REPOSITORY_VARIABLE.test(name))),
    GIT_ALLOW_PROTOCOL: protocols.join(':'),
    GIT_TERMINAL_PROMPT: '0',
    GIT_ASKPASS: '',
    GCM_INTERACTIVE: 'never',
    SSH_ASKPASS_REQUIRE: 'never',
    GIT_NO_LAZY_FETCH: '1',
    GIT_LITERAL_PATHSPECS: '1',
    LC_ALL: 'C',
  };
  // In a process group of its own, ssh has no terminal to prompt on, and git's children can be stopped with it.
  const detached = process.platform !== 'win32';
  const settings = SETTINGS.flatMap((setting) => ['-c', setting]);
  const child = spawn('git', [...settings, ...args], { cwd, env, detached, stdio: ['ignore', 'pipe', 'pipe'] });

  return new Promise((resolve) => {
    const stdout: Buffer[] = [];
    let stderr = '';
    const stop = (): void => {
      try {
        if (child.pid) process.kill(detached ? -child.pid : child.pid, 'SIGKILL');
      } catch {
        // It has already ended.
      }
    };
    const finish = (result: GitResult): void => {
      clearTimeout(stall);
      signal?.removeEventListener('abort', stop);
      resolve(result);
    };
    const stall = setTimeout(() => {
      stop();
      finish({ ok: false, cause: 'stalled', stderr });
    }, STALL_MS);
    signal?.addEventListener('abort', stop);
    child.stdout.on('data', (chunk: Buffer) => {
      stall.refresh();
      stdout.push(chunk);
    });
    child.stderr.on('data', (chunk: Buffer) => {
      stall.refresh();
      stderr = (stderr + chunk.toString()).slice(-4000);
    });
    child.on('error', () => finish({ ok: false, cause: 'no-git', stderr }));
    child.on('close', (code) => {
      if (code === 0) finish({ ok: true, stdout: Buffer.concat(stdout).toString() });
      else finish({ ok: false, cause: 'failed', stderr });
    });
  });
}
