schemaVersion: 1
id: social-media-agent
name: Social Media Agent
domain: digital
kind: product
code:
  repo: https://github.com/langchain-ai/social-media-agent
  commit: a9cdce850d342eaa0ddf9dda94aff251282e858c
variants:
  - id: social-media-agent
    configuration: >-
      The deployed graphs, which draft posts for a person to review and turn corrections into new rules.
    include: [src]
