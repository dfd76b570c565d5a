id: apscheduler
name: APScheduler
reference: https://apscheduler.readthedocs.io
packages:
  python: [apscheduler]
rules:
  - { is: handler, match: [add_job, add_schedule, scheduled_job], callback: [0, func], trigger: schedule }
  - { is: invoke, match: [add_job, add_schedule], callback: [0, func], packed: args, when: args }
