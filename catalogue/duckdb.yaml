id: duckdb
name: DuckDB
reference: https://duckdb.org/docs/stable/connect/overview
packages:
  python: [duckdb]
  js: [duckdb]
rules:
  - { is: storage, match: [connect, Database], top: true, at: [0, database], memory: ['', ':memory:*'], volatile: true }
  # The module's own functions use a connection in memory.
  - { is: storage, match: [sql, execute, executemany], top: true, volatile: true }
