id: python-queue
name: Python queue
reference: https://docs.python.org/3/library/queue.html
packages:
  python: [queue]
rules:
  - { is: publish, match: ['*Queue.put', '*Queue.put_nowait'], key: this, value: [0, item] }
  - { is: subscribe, match: ['*Queue.get', '*Queue.get_nowait'], key: this }
