id: p-queue
name: p-queue
reference: https://github.com/sindresorhus/p-queue
packages:
  js: [p-queue]
rules:
  - { is: invoke, match: '().add', callback: 0 }
