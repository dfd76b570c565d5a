id: browser-use
name: Browser Use
reference: https://docs.browser-use.com
packages:
  python: [browser_use]
rules:
  - { is: model, match: [Agent.run, Agent.run_sync] }
