id: aiofiles
name: aiofiles
reference: https://github.com/Tinche/aiofiles
packages:
  python: [aiofiles]
rules:
  - { is: handle, match: open, key: [0, file] }
  - { is: read, match: [open.read, open.readline, open.readlines], medium: file, key: this }
  - { is: write, match: [open.write, open.writelines], medium: file, key: this, value: 0 }
