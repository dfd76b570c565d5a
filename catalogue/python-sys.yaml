id: python-sys
name: Python sys
reference: https://docs.python.org/3/library/sys.html
packages:
  python: [sys]
rules:
  - { is: input, match: argv, from: arguments, as: value }
  - { is: input, match: stdin, from: user, as: value }
  - { is: pass, match: [stdin.read, stdin.readline, stdin.buffer.read], value: this }
  - { is: send, match: stdout.write, value: 0 }
  - { is: opaque, match: [stderr.write, exit, getsizeof] }
idioms:
  captures: [stdout, stderr]
