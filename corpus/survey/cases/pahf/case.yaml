schemaVersion: 1
id: pahf
name: PAHF
domain: digital
kind: research
code:
  repo: https://github.com/facebookresearch/PAHF
  commit: 7a11213360a82d5f437a035e3a31c92d6307f8cf
variants:
  - id: pahf2026
    configuration: >-
      The learning phases, in which the agent can ask a simulated user first, gets feedback after, and stores preferences.
