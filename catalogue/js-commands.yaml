id: js-commands
name: meow, citty and oclif
reference: https://oclif.io/docs/commands
packages:
  js: [meow, citty, '@oclif/core']
rules:
  - { is: input, match: ['().input', '().flags'], from: arguments, as: value }
  - { is: input, match: Command.parse, from: arguments }
  - { is: handler, match: defineCommand, callback: run, trigger: command }
