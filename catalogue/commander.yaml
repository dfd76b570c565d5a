id: commander
name: Commander and yargs
reference: https://github.com/tj/commander.js
packages:
  js: [commander, yargs, cac]
rules:
  - { is: handler, match: action, callback: 0, trigger: command }
  - { is: handler, match: command, callback: [3, handler], trigger: command, when: [3, handler] }
  - { is: input, match: [opts, parseSync], from: arguments }
  - { is: input, match: argv, from: arguments, as: value }
