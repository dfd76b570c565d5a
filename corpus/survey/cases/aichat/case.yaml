schemaVersion: 1
id: aichat
name: AIChat
domain: digital
kind: product
code:
  repo: https://github.com/sigoden/aichat
  commit: 82976d349ad97ac9aae0655ad631dace5e2a6385
variants:
  - id: aichat
    configuration: >-
      The terminal client with a saved session, tools switched on, and document retrieval where it is set up.
