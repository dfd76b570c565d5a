id: pocketbase
name: PocketBase
reference: https://github.com/pocketbase/js-sdk
packages:
  js: [pocketbase]
rules:
  - { is: handle, match: collection, key: 0 }
  - { is: write, match: collection.create, medium: database, key: this, value: 0 }
  - { is: write, match: collection.update, medium: database, key: this, value: 1 }
  - { is: read, match: [getFullList, getList, getOne, getFirstListItem], medium: database, key: this }
