schemaVersion: 1
id: proact
name: ProAct
domain: digital
kind: research
code:
  repo: https://github.com/AgentACE-AI/ProAct
  commit: 7ac78fde0524443ebeb9d3173b78498c25625f57
variants:
  - id: proact2026
    configuration: >-
      The assistant that uses idle time to research what the user may want next, and may offer the result.
