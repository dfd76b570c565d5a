id: redis
name: Redis
reference: https://redis.io/docs/latest/commands/
packages:
  python: [redis, aioredis, valkey, upstash_redis]
  js: [redis, ioredis, '@upstash/redis', '@vercel/kv']
rules:
  - is: write
    match: [set, setex, setEx, setnx, hset, hSet, hmset, lpush, lPush, rpush, rPush, sadd, sAdd, zadd, zAdd, xadd, xAdd]
    medium: key-value
    key: [0, name]
    value: [1.., value, mapping]
  - is: read
    match:
      [get, mget, mGet, hget, hGet, hgetall, hGetAll, hmget, hvals, lrange, lRange, lindex, lpop, lPop, rpop, rPop,
       blpop, brpop, smembers, sMembers, zrange*, zRange*, zrevrange*, xrange, xRange, xrevrange]
    medium: key-value
    key: [0, name]
  - { is: publish, match: publish, key: 0, value: 1 }
  - { is: subscribe, match: subscribe, key: 0, callback: 1 }
