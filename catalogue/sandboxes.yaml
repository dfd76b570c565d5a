id: sandboxes
name: E2B, Docker and SSH
reference: https://e2b.dev/docs
packages:
  python: [e2b, e2b_code_interpreter, docker, paramiko, jupyter_client]
  js: [e2b, '@e2b/code-interpreter']
rules:
  - { is: execute, match: [run_code, runCode, commands.run, exec_run, exec_command, client.execute], code: [0, cmd] }
  - { is: execute, match: containers.run, code: [1, command] }
