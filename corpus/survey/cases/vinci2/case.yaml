schemaVersion: 1
id: vinci2
name: Vinci2
domain: wearable
kind: research
code:
  repo: https://github.com/SitongGong/EgoMemo
  commit: 0029a33fd83bb93cb6a7bb012bbdd3477b4c6b35
variants:
  - id: vinci2
    configuration: >-
      Egocentric video is indexed into memory, and a model steps through it choosing when to speak.
    include: [videorag]
