id: typeorm
name: TypeORM
reference: https://typeorm.io
packages:
  js: [typeorm]
rules:
  - { is: handle, match: getRepository, key: 0 }
  - is: write
    match: ['*Repository.save', '*Repository.insert', '*Repository.upsert']
    medium: database
    key: this
    value: 0
  - { is: write, match: '*Repository.update', medium: database, key: this, value: 1 }
  - { is: read, match: ['*Repository.find*', '*Repository.createQueryBuilder'], medium: database, key: this }
  - { is: write, match: '*anager.save', medium: database, key: 0, value: 0.. }
  - { is: read, match: '*anager.find*', medium: database, key: 0 }
  - { is: write, match: BaseEntity.save, medium: database, key: this, value: this }
  - { is: read, match: BaseEntity.find*, medium: database, key: this }
  - { is: sql, match: query, statement: 0 }
  - { is: storage, match: [DataSource, createConnection], at: database, memory: ':memory:', ambient: true }
