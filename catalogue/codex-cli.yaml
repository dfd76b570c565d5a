id: codex-cli
name: Codex CLI
reference: https://developers.openai.com/codex/cli/reference
packages: {}
programs:
  - { command: codex, with: [exec, e], resumes: resume }
