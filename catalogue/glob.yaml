id: glob
name: glob
reference: https://docs.python.org/3/library/glob.html
packages:
  python: [glob]
  js: [glob, fast-glob, globby, tinyglobby]
rules:
  - { is: path, match: [glob, iglob, globSync, globby, sync, '()'], parts: 0 }
