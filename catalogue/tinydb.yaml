id: tinydb
name: TinyDB
reference: https://tinydb.readthedocs.io
packages:
  python: [tinydb]
rules:
  - { is: handle, match: [TinyDB, table], key: 0 }
  - { is: write, match: [insert, insert_multiple, update, upsert], medium: database, key: this, value: 0 }
  - is: read
    match: [TinyDB.all, TinyDB.search, TinyDB.get, table.all, table.search, table.get]
    medium: database
    key: this
  # Only a storage in memory takes no path.
  - { is: storage, match: TinyDB, at: [0, path], volatile: true }
