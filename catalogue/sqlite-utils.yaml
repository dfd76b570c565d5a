id: sqlite-utils
name: sqlite-utils
reference: https://sqlite-utils.datasette.io/en/stable/python-api.html
packages:
  python: [sqlite_utils]
rules:
  - { is: handle, match: Database.table, key: 0 }
  - { is: write, match: [insert, insert_all, upsert], on: Database, medium: database, key: this, value: 0 }
  - { is: read, match: [rows_where, search], on: Database, medium: database, key: this }
  - { is: read, match: rows, on: Database, medium: database, key: this, as: value }
  - { is: sql, match: [Database.query, Database.execute], statement: 0 }
  - { is: storage, match: Database, top: true, at: [0, filename_or_conn], memory: ':memory:', volatile: true }
