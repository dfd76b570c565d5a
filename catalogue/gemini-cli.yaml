id: gemini-cli
name: Gemini CLI
reference: https://github.com/google-gemini/gemini-cli
packages: {}
programs:
  - { command: gemini, except: [--version, -v, --help, extensions, mcp], resumes: [--resume, -r] }
