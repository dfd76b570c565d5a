id: jvm-sql
name: JDBC and JPA
reference: https://docs.oracle.com/en/java/javase/21/docs/api/java.sql/java/sql/package-summary.html
packages:
  jvm: [java.sql, javax.sql, org.springframework.jdbc, jakarta.persistence, javax.persistence]
rules:
  - { is: sql, match: [prepareStatement, executeQuery, executeUpdate], statement: 0, when: 0, anyReceiver: true }
  - { is: sql, match: [createQuery, createNativeQuery], statement: 0 }
  - { is: sql, match: [update, query, queryForList, queryForObject, sql], on: ['*JdbcTemplate', JdbcClient], statement: 0 }
  - { is: write, match: [EntityManager.persist, EntityManager.merge], medium: database, key: 0, value: 0 }
  - { is: read, match: EntityManager.find, medium: database, key: 0 }
  - is: storage
    match: DriverManager.getConnection
    at: 0
    memory: ['*:memory:*', '*mode=memory*', 'jdbc:sqlite:', 'jdbc:duckdb:', 'jdbc:h2:mem:*', 'jdbc:hsqldb:mem:*', 'jdbc:derby:memory:*']
