id: prompt-sync
name: prompt-sync
reference: https://github.com/heapwolf/prompt-sync
packages:
  js: [prompt-sync]
rules:
  - { is: input, match: '().()', from: user, prompt: 0 }
