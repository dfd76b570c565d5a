id: keyv
name: Keyv's storage
reference: https://keyv.org/docs/keyv/
packages:
  js: [keyv]
rules:
  - { is: storage, match: ['()', Keyv], top: true, at: 0, volatile: true }
