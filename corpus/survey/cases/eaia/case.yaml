schemaVersion: 1
id: eaia
name: EAIA
domain: digital
kind: product
code:
  repo: https://github.com/langchain-ai/executive-ai-assistant
  commit: 758db7174223da7864feea7c9f8d1aba12923037
variants:
  - id: langchaineai2025
    configuration: >-
      The scheduled Gmail assistant with memory enabled, so that what its owner says of a draft changes its prompts.
