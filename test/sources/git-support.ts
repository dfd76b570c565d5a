import { execFileSync } from 'node:child_process';
import { project } from '../support/project.ts';

export function git(cwd: string, ...args: string[]): string {
  const settings = ['user.name=test', 'user.email=test@example.invalid', 'commit.gpgsign=false'];
  return execFileSync('git', [...settings.flatMap((setting) => ['-c', setting]), ...args], { cwd, stdio: 'pipe' })
    .toString()
    .trim();
}

export function commit(root: string): string {
  git(root, 'add', '--all');
  git(root, 'commit', '--message', 'Change');
  return git(root, 'rev-parse', 'HEAD');
}

export function repository(files: Record<string, string>): { root: string; head: string } {
  const root = project(files);
  git(root, 'init', '--initial-branch=main');
  return { root, head: commit(root) };
}
