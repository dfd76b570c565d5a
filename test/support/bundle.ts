import { execFileSync } from 'node:child_process';
import type { TestProject } from 'vitest/node';

/** Bundles the sources before every run, so that the command which tests launch is never stale. */
export default function setup(project: TestProject): void {
  const bundle = (): void => {
    execFileSync(process.execPath, ['tools/build.mjs', '--bundle-only'], { cwd: project.config.root });
  };
  bundle();
  project.onTestsRerun(bundle);
}
