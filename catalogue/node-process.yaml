id: node-process
name: Node.js child_process, vm and execa
reference: https://nodejs.org/api/child_process.html
packages:
  js: [child_process, node:child_process, vm, node:vm, execa, cross-spawn, shelljs, node-pty, zx]
rules:
  - is: execute
    match: [exec, execSync, execaCommand, runInContext, runInNewContext, runInThisContext, stdin.write, $]
    code: 0
    stdin: input
  - { is: execute, match: [execFile, execFileSync, spawn, spawnSync, fork, execa, execaSync], code: [0, 1], stdin: input }
  # What promisify makes of exec is called through the same path.
  - { is: execute, match: [exec.(), execFile.()], code: [0, 1] }
idioms:
  defines: [runInContext, runInNewContext, runInThisContext]
  own-program: [argv, __filename]
