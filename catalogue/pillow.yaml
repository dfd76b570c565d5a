id: pillow
name: Pillow
reference: https://pillow.readthedocs.io
packages:
  python: [PIL]
rules:
  - { is: input, match: ImageGrab.grab, from: screen }
  - { is: read, match: Image.open, medium: file, key: 0 }
  - { is: write, match: save, medium: file, key: 0, value: this }
  - { is: mutate, match: save, into: 0, value: this }
