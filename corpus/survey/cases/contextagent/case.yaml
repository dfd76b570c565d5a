schemaVersion: 1
id: contextagent
name: ContextAgent
domain: wearable
kind: research
code:
  repo: https://github.com/openaiotlab/ContextAgent
  commit: 6ef60ce841f543178fd5e5d92da88b1649884fe8
variants:
  - id: contextagent
    configuration: >-
      The sandboxed benchmark run: for each prepared sample, a model chooses whether to step in and which tools to call.
    include: [src, prompt, scripts, data]
