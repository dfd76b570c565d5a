id: knex
name: Knex
reference: https://knexjs.org/guide/query-builder.html
packages:
  js: [knex]
rules:
  - { is: handle, match: ['().()', knex.(), Knex.(), table, from, into], key: 0 }
  - { is: write, match: [insert, update], medium: database, key: this, value: 0 }
  - { is: read, match: [select, first, pluck, from, orderBy, limit], medium: database, key: this }
  - { is: sql, match: raw, statement: 0 }
  - { is: storage, match: ['()', knex, Knex], top: true, at: filename, memory: ['*:memory:*', '*mode=memory*'] }
