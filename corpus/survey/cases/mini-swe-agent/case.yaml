schemaVersion: 1
id: mini-swe-agent
name: mini-swe-agent
domain: digital
kind: research
code:
  repo: https://github.com/SWE-agent/mini-swe-agent
  commit: a83fcae82d2a08f0ee0c688f9d137b3566c097f8
variants:
  - id: mini-swe-agent
    configuration: >-
      A single task worked through with shell commands, and no follow-up task.
    include: [src]
