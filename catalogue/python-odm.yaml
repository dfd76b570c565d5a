id: python-odm
name: Beanie and MongoEngine
reference: https://beanie-odm.dev
packages:
  python: [beanie, mongoengine]
rules:
  - { is: table, match: Document, writes: [save, insert, replace, save_changes, update] }
  - is: write
    match: [Document.insert, Document.save, Document.create, Document.replace]
    medium: database
    key: this
    value: this
  - { is: write, match: [insert_one, insert_many], medium: database, key: this, value: 0 }
  - is: read
    match: [Document.find, find_one, find_all, find_many, Document.get, Document.objects]
    medium: database
    key: this
