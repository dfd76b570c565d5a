id: jvm-redis
name: Jedis
reference: https://redis.io/docs/latest/develop/clients/jedis/
packages:
  jvm: [redis.clients]
rules:
  - { is: write, match: [set, setex, hset, lpush, rpush, sadd], medium: key-value, key: 0, value: 1.. }
  - { is: read, match: [get, hget, hgetAll, lrange, smembers], medium: key-value, key: 0 }
