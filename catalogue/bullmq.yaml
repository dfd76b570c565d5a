id: bullmq
name: BullMQ
reference: https://docs.bullmq.io
packages:
  js: [bullmq]
rules:
  - { is: handle, match: Queue, key: 0 }
  - { is: publish, match: Queue.add, key: this, value: 1 }
  - { is: subscribe, match: Worker, key: 0, callback: 1 }
