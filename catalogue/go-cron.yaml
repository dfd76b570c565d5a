id: go-cron
name: Go schedulers
reference: https://pkg.go.dev/github.com/robfig/cron/v3
packages:
  go: [github.com/robfig/cron, github.com/go-co-op/gocron]
rules:
  - { is: handler, match: [AddFunc, NewTask, Do], callback: 0.., trigger: schedule }
