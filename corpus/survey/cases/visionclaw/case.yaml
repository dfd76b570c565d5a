schemaVersion: 1
id: visionclaw
name: VisionClaw
domain: wearable
kind: research
code:
  repo: https://github.com/Intent-Lab/VisionClaw
  commit: fbc72a25686016d015de1099817f73c2bddbdea5
variants:
  - id: visionclaw2026
    configuration: >-
      The glasses client, whose live model delegates tasks to an agent with tools and personal data.
