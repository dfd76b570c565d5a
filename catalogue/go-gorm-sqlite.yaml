id: go-gorm-sqlite
name: GORM's SQLite drivers
reference: https://gorm.io/docs/connecting_to_the_database.html
packages:
  go: [gorm.io/driver/sqlite, github.com/glebarez/sqlite]
rules:
  - { is: storage, match: Open, at: 0, memory: ['*:memory:*', '*mode=memory*'] }
