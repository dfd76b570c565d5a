id: jvm-room
name: Room and MyBatis
reference: https://developer.android.com/training/data-storage/room/accessing-data
packages:
  jvm: [androidx.room, org.apache.ibatis]
rules:
  # A method with no body calls its annotation, with the entity's name or the statement first.
  - { is: write, match: [Insert, Upsert, Update], medium: database, key: 0, value: 1.. }
  - { is: sql, match: sql, statement: 0 }
  - { is: read, match: [Query.rows, Select.rows], medium: database, key: 0 }
  - { is: storage, match: inMemoryDatabaseBuilder, volatile: true, ambient: true }
  - { is: storage, match: databaseBuilder, ambient: true }
