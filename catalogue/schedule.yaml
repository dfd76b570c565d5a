id: schedule
name: schedule, aiocron and sched
reference: https://schedule.readthedocs.io
packages:
  python: [schedule, aioschedule, aiocron, sched, fastapi_utils]
rules:
  - { is: handler, match: do, callback: 0, trigger: schedule }
  - { is: invoke, match: do, callback: 0, with: 1.., when: 1 }
  - { is: handler, match: [repeat, crontab, repeat_every], callback: func, trigger: schedule }
  - { is: handler, match: [enter, enterabs], callback: [2, action], trigger: schedule }
