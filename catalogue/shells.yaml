id: shells
name: Shells and launchers
packages: {}
idioms:
  interpreter: [python, python3, node]
  runs-tests: [pytest, unittest, tox, nox, vitest, jest, mocha, tsc, mypy, pyright, test, tests, run_test, run_tests]
  exit-code: [returncode, exit_code, exitCode, ExitCode, status, code, call, system, waitFor, exitValue, terminationStatus]
  raises: [check, check_call, check_output, execSync, execFileSync]
  launcher: [env, sh, bash, zsh, exec, nohup, npx, bunx, uvx]
  runner:
    [python, python2, python3, py, node, tsx, ts-node, bun, deno, uv, uvx, poetry, pipenv, pdm, npx, bunx, pnpm, yarn, sh, bash, zsh, dash]
  standard-input: [stdin, Stdin, input]
  standard-error: [$.stderr, stderr.write, console.error, console.warn]
