id: kysely
name: Kysely
reference: https://kysely.dev/docs/intro
packages:
  js: [kysely]
rules:
  - { is: handle, match: [insertInto, updateTable, replaceInto], key: 0 }
  - is: write
    match: [insertInto.values, replaceInto.values, updateTable.set]
    medium: database
    key: this
    value: 0..
  - { is: read, match: selectFrom, medium: database, key: 0, anyReceiver: true }
  - { is: sql, match: sql, statement: 0 }
  - { is: storage, match: Kysely, at: dialect, ambient: true }
