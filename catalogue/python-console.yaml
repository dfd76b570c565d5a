id: python-console
name: Python cmd and fileinput, aioconsole and docopt
reference: https://docs.python.org/3/library/cmd.html
packages:
  python: [cmd, cmd2, fileinput, aioconsole, docopt]
rules:
  - { is: handler, match: [default, do_*], on: Cmd, trigger: message, as: override }
  - { is: input, match: input, from: user }
  - { is: input, match: ainput, from: user, prompt: 0 }
  - { is: input, match: docopt, from: arguments }
