# Codex, opencode and others load these files. Their tools differ in name, so these are named for what they do.
id: agents-md
name: An agent host
reference: https://agents.md
host:
  kind: agent
  loads:
    - files: [AGENTS.md, AGENTS.override.md]
      when: always
      holds: rules
      reference: https://github.com/openai/codex/blob/main/codex-rs/core/src/agents_md.rs
    - files: [SKILL.md]
      when: on demand
      holds: skill
      reference: https://agentskills.io
    - files: ['.opencode/command*/**/*.md', '.opencode/agent*/**/*.md']
      when: on demand
      holds: skill
      reference: https://opencode.ai/docs/commands
  runs: ['!`', '`']
  tools:
    read: [read]
    write: [edit]
    run: [bash]
    look: [read, webfetch]
    reference: https://opencode.ai/docs/permissions
  hooks:
    files: [.codex/hooks.json]
    signs: [additionalContext]
    events:
      SessionStart: { heard: always }
      UserPromptSubmit: { gets: { prompt: message }, heard: always }
      PreToolUse: { gets: { tool_input: decision }, heard: with a sign }
      PostToolUse: { gets: { tool_input: decision, tool_response: result }, heard: with a sign }
      Stop: { gets: { last_assistant_message: decision, transcript_path: transcript } }
    reference: https://github.com/openai/codex/blob/main/codex-rs/hooks/src/schema.rs
  servers: { files: [opencode.json], at: mcp }
