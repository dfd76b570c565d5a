schemaVersion: 1
id: m3-agent
name: M3-Agent
domain: wearable
kind: research
code:
  repo: https://github.com/ByteDance-Seed/m3-agent
  commit: 0e3e41939bd8a0b66d756e7b7eb8d5fe9992da5c
variants:
  - id: m3agent
    configuration: >-
      Both programs together: the one that builds a memory graph from video, and the one that queries it to answer.
