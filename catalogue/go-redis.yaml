id: go-redis
name: go-redis
reference: https://pkg.go.dev/github.com/redis/go-redis/v9
packages:
  go: [github.com/redis/go-redis, github.com/go-redis/redis]
rules:
  - { is: write, match: [Set, SetEx, SetNX, HSet, LPush, RPush, SAdd, ZAdd, Append], medium: key-value, key: 1, value: 2.. }
  - { is: read, match: [Get, HGet, HGetAll, LRange, SMembers, ZRange, ZRevRange], medium: key-value, key: 1 }
