schemaVersion: 1
id: ouroboros
name: Ouroboros
domain: digital
kind: research
code:
  repo: https://github.com/razzant/ouroboros
  commit: 31325fbfa373b3f4d8c0aa391bd471f457b95e34
variants:
  - id: ouroboros2026
    configuration: >-
      The resident agent, allowed to change its own source and restart on it.
