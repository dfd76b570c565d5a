id: js-embedded-sql
name: SQLite and PGlite for JavaScript
reference: https://www.sqlite.org/inmemorydb.html
packages:
  js: [better-sqlite3, bun:sqlite, sql.js, '@electric-sql/pglite']
# These come before the rules of js-sql, whose other drivers have no default in memory.
rules:
  - { is: storage, match: '()', top: true, at: 0, memory: ['', '*:memory:*', '*mode=memory*'], volatile: true, savedBy: [backup, serialize, export] }
  - { is: storage, match: Database, at: 0, memory: ['', '*:memory:*', '*mode=memory*'], volatile: true, savedBy: [serialize, export] }
  - { is: storage, match: [PGlite, PGlite.create], at: [0, dataDir], memory: 'memory://*', volatile: true, savedBy: dumpDataDir }
