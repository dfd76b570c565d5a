id: drizzle
name: Drizzle ORM
reference: https://orm.drizzle.team/docs/data-querying
packages:
  js: [drizzle-orm]
rules:
  - { is: handle, match: [pgTable, mysqlTable, sqliteTable, insert, update], key: 0 }
  - { is: write, match: [insert.values, update.set], medium: database, key: this, value: 0 }
  - { is: read, match: [select.from, selectDistinct.from, leftJoin, innerJoin], medium: database, key: 0 }
  - { is: read, match: [findMany, findFirst], medium: database, key: owner }
  - { is: sql, match: sql, statement: 0 }
  - { is: storage, match: drizzle, at: 0, memory: ['*:memory:*', '*mode=memory*'], ambient: true }
