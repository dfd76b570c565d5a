schemaVersion: 1
id: mods
name: Mods
domain: digital
kind: product
code:
  repo: https://github.com/charmbracelet/mods
  commit: 0425d0d7861e4bbc396200b3bd2eee1825715300
variants:
  - id: mods
    configuration: >-
      Default saving of conversations, picked up again with --continue, plus any MCP servers that the user adds.
