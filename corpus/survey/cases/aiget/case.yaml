schemaVersion: 1
id: aiget
name: AiGet
domain: wearable
kind: research
code:
  repo: https://github.com/Synteraction-Lab/AiGet
  commit: 92b17f82a4e54965fc40ce9ea21e919a753ab6b7
variants:
  - id: aiget
    configuration: >-
      The complete glasses pipeline, which offers facts about the scene in view, given a profile and what it offered before.
