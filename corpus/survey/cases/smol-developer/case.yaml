schemaVersion: 1
id: smol-developer
name: smol developer
domain: digital
kind: product
code:
  repo: https://github.com/smol-ai/developer
  commit: a6747d1a6ccd983c54a483c4a4fb1fa4bf740e82
variants:
  - id: smol-developer
    configuration: >-
      The smol_dev package, which goes once from a prompt to a set of files.
    include: [smol_dev]
