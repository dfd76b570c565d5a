schemaVersion: 1
id: pask
name: PASK
domain: digital
kind: research
code:
  repo: https://github.com/xzf-thu/Pask
  commit: d54646c52b1555232ce4ab39103768d7f65b8267
variants:
  - id: pask2026
    configuration: >-
      The proactive system as its authors describe it. The repository releases only the benchmark.
