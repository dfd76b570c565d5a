id: rich
name: Rich
reference: https://rich.readthedocs.io
packages:
  python: [rich]
rules:
  - { is: input, match: [Console.input, '*Prompt.ask', Confirm.ask], from: user, prompt: [0, prompt] }
  - { is: send, match: [print, print_json, Live.update], value: 0.. }
  - { is: opaque, match: [Console.log, Console.status] }
