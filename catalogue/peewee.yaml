id: peewee
name: Peewee and Tortoise ORM
reference: https://docs.peewee-orm.com
packages:
  python: [peewee, playhouse, tortoise]
rules:
  - is: table
    match: Model
    reads: [select, get, get_or_none, get_by_id, filter, all, first]
    writes: [save, create, bulk_create, bulk_update, update]
    reverse: backref
  - is: write
    match:
      [Model.create, Model.insert, Model.insert_many, Model.update, Model.replace, Model.get_or_create,
       Model.update_or_create]
    medium: database
    key: this
    value: 0..
  - { is: write, match: save, medium: database, key: this, value: this }
  - is: read
    match: [Model.select, Model.get, Model.get_or_none, Model.get_by_id, Model.get_or_create, Model.filter, Model.all]
    medium: database
    key: this
  - { is: sql, match: execute_sql, statement: 0 }
  - { is: storage, match: ['*Database', db_url.connect], at: [0, database], memory: ['*:memory:*', '*mode=memory*'], ambient: true }
  - { is: storage, match: Tortoise.init, at: db_url, memory: '*:memory:*', ambient: true }
