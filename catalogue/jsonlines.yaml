id: jsonlines
name: jsonlines
reference: https://jsonlines.readthedocs.io
packages:
  python: [jsonlines]
rules:
  - { is: handle, match: open, key: 0 }
  - { is: write, match: [open.write, open.write_all], medium: file, key: this, value: 0 }
  - { is: read, match: [open.read, open.iter], medium: file, key: this }
