id: subprocess
name: Python subprocess
reference: https://docs.python.org/3/library/subprocess.html
packages:
  python: [subprocess, pexpect]
rules:
  - is: execute
    match: [run, call, check_call, check_output, Popen, getoutput, getstatusoutput, spawn]
    code: [0, args, input]
    stdin: input
  - { is: execute, match: [Popen.communicate, stdin.write, sendline], code: [0, input], when: [0, input] }
