schemaVersion: 1
id: ace
name: ACE
domain: digital
kind: research
code:
  repo: https://github.com/ace-agent/ace
  commit: ba78d343bf8cbe52f284da339a329a609565426a
variants:
  - id: ace
    configuration: >-
      Three model roles rework a playbook while they answer finance questions whose answers are known.
