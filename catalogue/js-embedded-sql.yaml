id: js-sqlite
name: SQLite and PGlite for JavaScript
reference: https://www.sqlite.org/inmemorydb.html
packages:
  js: [better-sqlite3, bun:sqlite, sql.js, '@electric-sql/pglite']
rules:
  - { is: storage, match: '()', top: true, at: 0, memory: ['', '*:memory:*', '*mode=memory*'], volatile: true, savedBy: [backup, serialize, export] }
  - { is: storage, match: Database, at: 0, memory: ['', '*:memory:*', '*mode=memory*'], volatile: true, savedBy: [serialize, export] }
  - { is: storage, match: [PGlite, PGlite.create], at: [0, dataDir], memory: 'memory://*', volatile: true, savedBy: dumpDataDir }
