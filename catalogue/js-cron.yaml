id: js-cron
name: node-cron, cron, Croner and node-schedule
reference: https://github.com/node-cron/node-cron
packages:
  js: [node-cron, cron, croner, node-schedule]
rules:
  - { is: handler, match: [schedule, scheduleJob, CronJob, Cron], callback: [1, 2, onTick], trigger: schedule }
  - { is: handler, match: CronJob.from, callback: onTick, trigger: schedule }
