id: dexie
name: Dexie
reference: https://dexie.org/docs/API-Reference
packages:
  js: [dexie]
rules:
  - { is: write, match: [add, put, bulkAdd, bulkPut], medium: database, key: owner, value: 0 }
  - { is: write, match: update, medium: database, key: owner, value: 1 }
  - { is: read, match: [get, bulkGet, where, orderBy, toCollection], medium: database, key: owner }
  - { is: read, match: [Dexie.*.toArray, '().*.toArray'], medium: database, key: owner }
