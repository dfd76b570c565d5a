id: pouchdb
name: PouchDB
reference: https://pouchdb.com/api.html
packages:
  js: [pouchdb, pouchdb-browser]
rules:
  - { is: write, match: ['().put', '().post', '().bulkDocs'], medium: database, key: this, value: 0 }
  - { is: read, match: ['().get', '().allDocs', '().find'], medium: database, key: this }
  - { is: storage, match: '()', top: true, at: adapter, memory: memory }
