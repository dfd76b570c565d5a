id: prisma
name: Prisma
reference: https://www.prisma.io/docs/orm/reference/prisma-client-reference
packages:
  python: [prisma]
  js: ['@prisma/client']
rules:
  - is: write
    match: [create, createMany, createManyAndReturn, create_many, update, updateMany, updateManyAndReturn, update_many, upsert]
    medium: database
    key: owner
    value: [data, create, update]
  - { is: read, match: [find_many, find_first, find_unique], medium: database, key: owner }
  # The client is often generated into the project, where its origin does not show.
  - is: read
    match: [findMany, findFirst, findUnique, findFirstOrThrow, findUniqueOrThrow]
    medium: database
    key: owner
    anyReceiver: true
  - is: write
    match: [prisma.*.create, prisma.*.createMany, prisma.*.createManyAndReturn, prisma.*.updateMany, prisma.*.update, prisma.*.upsert]
    medium: database
    key: owner
    value: [data, create, update]
    anyReceiver: true
  - { is: sql, match: [$queryRaw*, $executeRaw*, query_raw, execute_raw], statement: 0 }
