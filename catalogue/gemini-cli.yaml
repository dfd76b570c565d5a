id: gemini-cli
name: Gemini CLI
reference: https://github.com/google-gemini/gemini-cli
packages: {}
programs:
  - { command: gemini, except: [--version, -v, --help, extensions, mcp], resumes: [--resume, -r] }
host:
  kind: agent
  marks: [gemini-extension.json]
  loads:
    - files: [GEMINI.md]
      when: always
      holds: rules
      reference: https://github.com/google-gemini/gemini-cli/blob/main/docs/cli/gemini-md.md
    - files: ['.gemini/commands/**/*.toml', '.gemini/skills/**/SKILL.md', '.gemini/agents/*.md']
      when: on demand
      holds: skill
      reference: https://github.com/google-gemini/gemini-cli/blob/main/docs/cli/custom-commands.md
    - files: ['commands/**/*.toml', 'skills/**/SKILL.md', 'agents/*.md']
      when: on demand
      holds: skill
      marked: true
      reference: https://github.com/google-gemini/gemini-cli/blob/main/docs/extensions/reference.md
  imports: true
  runs: ['!{', '}']
  tools:
    read: [read_file]
    write: [write_file, replace]
    run: [run_shell_command]
    look: [read_file, google_web_search, web_fetch, ask_user]
    only: [tools]
    settings: [.gemini/settings.json, gemini-extension.json]
    denied: [tools.exclude, excludeTools]
    reference: https://github.com/google-gemini/gemini-cli/blob/main/docs/reference/tools.md
  hooks:
    files: [.gemini/settings.json, hooks/hooks.json]
    signs: [additionalContext]
    blocks: [exit 2, exit(2), '"deny"', "'deny'"]
    events:
      SessionStart: { heard: with a sign }
      BeforeAgent: { gets: { prompt: message }, heard: with a sign }
      BeforeTool: { gets: { tool_input: decision }, heard: with a sign }
      AfterTool: { gets: { tool_input: decision, tool_response: result }, heard: with a sign, checks: true }
      AfterAgent:
        gets: { prompt: message, prompt_response: decision, transcript_path: transcript }
        heard: with a sign
        checks: true
      PreCompress: { gets: { transcript_path: transcript } }
      SessionEnd: { gets: { transcript_path: transcript } }
    reference: https://github.com/google-gemini/gemini-cli/blob/main/docs/hooks/reference.md
  servers: { files: [.gemini/settings.json, gemini-extension.json], at: mcpServers }
