id: node-readline
name: Node.js readline
reference: https://nodejs.org/api/readline.html
packages:
  js: [readline, node:readline, readline/promises, node:readline/promises, readline-sync]
rules:
  - { is: input, match: question, from: user, prompt: 0 }
  - { is: handler, match: question, callback: [1, 2], trigger: message, when: 1 }
  - { is: handler, match: [createInterface.on, createInterface.once, Interface.on], callback: 1, trigger: message }
