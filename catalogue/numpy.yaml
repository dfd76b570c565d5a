id: numpy
name: NumPy
reference: https://numpy.org/doc/stable/reference/routines.io.html
packages:
  python: [numpy]
rules:
  - { is: write, match: [save, savez, savez_compressed, savetxt], medium: file, key: 0, value: 1.. }
  - { is: read, match: [load, loadtxt], medium: file, key: 0 }
  - { is: pass, match: [array, asarray], value: 0 }
