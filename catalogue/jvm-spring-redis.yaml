id: jvm-spring-redis
name: Spring Data Redis
reference: https://docs.spring.io/spring-data/redis/reference/
packages:
  jvm: [org.springframework.data.redis]
rules:
  - { is: write, match: [opsForValue.set, opsForList.rightPush, opsForList.leftPush, opsForList.rightPushAll], on: '*RedisTemplate', medium: key-value, key: 0, value: 1 }
  - { is: read, match: [opsForValue.get, opsForList.range], on: '*RedisTemplate', medium: key-value, key: 0 }
