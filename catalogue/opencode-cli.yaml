id: opencode-cli
name: OpenCode
reference: https://opencode.ai/docs/cli/
packages: {}
programs:
  - { command: opencode, with: run, resumes: [--continue, -c, --session, -s] }
