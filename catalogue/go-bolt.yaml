id: go-bolt
name: bbolt
reference: https://pkg.go.dev/go.etcd.io/bbolt
packages:
  go: [go.etcd.io/bbolt, github.com/boltdb/bolt]
rules:
  - { is: handle, match: [Bucket, CreateBucket, CreateBucketIfNotExists], key: 0 }
  - { is: write, match: Put, medium: key-value, key: this, value: 1 }
  - { is: read, match: [Get, ForEach, First, Last, Next, Prev, Seek], medium: key-value, key: this }
