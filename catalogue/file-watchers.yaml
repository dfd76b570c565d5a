id: file-watchers
name: watchdog and chokidar
reference: https://python-watchdog.readthedocs.io
packages:
  python: [watchdog]
  js: [chokidar]
rules:
  - { is: handler, match: [on_created, on_modified, on_any_event], trigger: event, as: override }
  - { is: handler, match: [watch.on, on.on], callback: 1, trigger: event }
