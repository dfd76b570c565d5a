schemaVersion: 1
id: context-labs-halo
name: HALO (Context Labs)
domain: digital
kind: product
code:
  repo: https://github.com/context-labs/HALO
  commit: b7f8509745d67b499b4e80efe20ea37c03426a74
variants:
  - id: context-labs-halo
    configuration: >-
      The whole repository, with no one configuration singled out.
