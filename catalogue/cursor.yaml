id: cursor
name: Cursor
reference: https://cursor.com/docs
host:
  kind: agent
  loads:
    - files: [.cursorrules]
      when: always
      holds: rules
      reference: https://cursor.com/docs/context/rules
    # A rule's front matter says whether it is loaded always, for some files, or on request.
    - files: ['*.mdc', '.cursor/rules/**/*.md']
      when: on demand
      holds: rules
      reference: https://cursor.com/docs/context/rules
    - files: ['.cursor/commands/**/*.md', '.cursor/skills/**/SKILL.md', '.cursor/agents/*.md']
      when: on demand
      holds: skill
      reference: https://cursor.com/docs
  imports: true
  tools:
    read: [Read]
    write: [Write]
    run: [Shell]
    look: [Read, Grep]
    reference: https://cursor.com/docs/hooks
  hooks:
    files: [.cursor/hooks.json]
    signs: [additional_context, agent_message]
    blocks: [followup_message]
    events:
      sessionStart: { heard: with a sign }
      beforeSubmitPrompt: { gets: { prompt: message } }
      afterAgentResponse: { gets: { text: decision } }
      preToolUse: { gets: { tool_input: decision }, heard: with a sign }
      postToolUse: { gets: { tool_input: decision, tool_output: result }, heard: with a sign }
      beforeShellExecution: { gets: { command: decision }, heard: with a sign }
      afterShellExecution: { gets: { command: decision, output: result } }
      afterFileEdit: { gets: { edits: decision } }
      stop: { gets: { transcript_path: transcript }, heard: with a sign, checks: true }
      preCompact: { gets: { transcript_path: transcript } }
      sessionEnd: { gets: { transcript_path: transcript } }
    reference: https://cursor.com/docs/hooks
  servers: { files: [.cursor/mcp.json], at: mcpServers }
