id: file-writers
name: write-file-atomic and jsonfile
reference: https://github.com/npm/write-file-atomic
packages:
  js: [write-file-atomic, jsonfile]
rules:
  - { is: write, match: ['()', sync, writeFile, writeFileSync], medium: file, key: 0, value: 1 }
  - { is: read, match: [readFile, readFileSync], medium: file, key: 0 }
