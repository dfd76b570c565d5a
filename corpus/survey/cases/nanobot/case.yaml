schemaVersion: 1
id: nanobot
name: nanobot
domain: digital
kind: product
code:
  repo: https://github.com/HKUDS/nanobot
  commit: 3852956a71a907e0db546e5cde05ffd5b8097671
variants:
  - id: nanobot
    configuration: >-
      The gateway as it ships, including the periodic Dream job that rewrites memory, rules and skills.
    include: [nanobot]
