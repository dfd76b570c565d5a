id: celery
name: Celery, Dramatiq and RQ
reference: https://docs.celeryq.dev
packages:
  python: [celery, dramatiq, rq]
rules:
  - { is: handler, match: [task, shared_task, actor], trigger: message }
  - { is: handler, match: add_periodic_task, callback: 1, trigger: schedule }
  - { is: invoke, match: [delay, actor.send], callback: this, with: 0.. }
  - { is: invoke, match: apply_async, callback: this, packed: [0, args] }
  - { is: invoke, match: enqueue, callback: 0, with: 1.. }
