id: node-repl
name: Node.js REPL
reference: https://nodejs.org/api/repl.html
packages:
  js: [repl]
rules:
  - { is: handler, match: start, callback: eval, trigger: message }
