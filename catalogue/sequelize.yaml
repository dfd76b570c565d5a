id: sequelize
name: Sequelize
reference: https://sequelize.org/api/v6/
packages:
  js: [sequelize, sequelize-typescript]
rules:
  - { is: handle, match: define, key: 0 }
  - is: write
    match: [create, bulkCreate, upsert, update, findOrCreate]
    on: [define, Model]
    medium: database
    key: this
    value: 0
  - { is: read, match: [findAll, findOne, findByPk, findAndCountAll, findOrCreate], medium: database, key: this }
  - { is: sql, match: Sequelize.query, statement: 0 }
  - { is: storage, match: Sequelize, when: storage, at: storage, memory: ['', ':memory:'], ambient: true }
  - { is: storage, match: Sequelize, at: 0, memory: 'sqlite:*:memory:', ambient: true }
