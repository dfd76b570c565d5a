id: orama
name: Orama
reference: https://docs.orama.com
packages:
  js: ['@orama/orama']
rules:
  - { is: write, match: [insert, insertMultiple], medium: vector, key: 0, value: 1 }
  - { is: read, match: search, medium: vector, key: 0 }
  - { is: storage, match: create, volatile: true, savedBy: [save, persist, persistToFile] }
