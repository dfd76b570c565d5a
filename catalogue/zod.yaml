id: zod
name: Zod
reference: https://zod.dev
packages:
  js: [zod]
rules:
  - { is: pass, match: [parse, parseAsync], value: 0 }
