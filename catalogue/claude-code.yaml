id: claude-code
name: Claude Code
reference: https://code.claude.com/docs/en/overview
host:
  kind: agent
  marks: [.claude-plugin/plugin.json, .claude-plugin/marketplace.json]
  packs: [.claude-plugin/plugin.json]
  loads:
    - files: [CLAUDE.md, CLAUDE.local.md, '.claude/rules/**/*.md']
      when: always
      holds: rules
      reference: https://code.claude.com/docs/en/memory
    - files: ['.claude/skills/**/SKILL.md', '.claude/commands/**/*.md']
      when: on demand
      holds: skill
      reference: https://code.claude.com/docs/en/skills
    - files: ['.claude/agents/**/*.md']
      when: on demand
      holds: prompt
      reference: https://code.claude.com/docs/en/sub-agents
    - files: [SKILL.md, 'commands/**/*.md', 'agents/**/*.md']
      when: on demand
      holds: skill
      marked: true
      reference: https://code.claude.com/docs/en/plugins-reference
    - files: ['*.md']
      when: on demand
      holds: skill
      matter: [allowed-tools, argument-hint]
      reference: https://code.claude.com/docs/en/skills
    - files: ['commands/**/*.md', 'agents/**/*.md']
      when: on demand
      holds: skill
      matter: [description]
      reference: https://code.claude.com/docs/en/sub-agents
  imports: true
  runs: ['!`', '`']
  tools:
    read: [Read, Grep]
    write: [Write, Edit, MultiEdit]
    run: [Bash]
    look: [Read, WebSearch, WebFetch, AskUserQuestion]
    # A skill's allowed-tools only spares the prompt for permission.
    only: [tools]
    except: [disallowedTools, disallowed-tools]
    settings: [.claude/settings.json, .claude/settings.local.json]
    denied: [permissions.deny]
    reference: https://code.claude.com/docs/en/permissions
  hooks:
    files: ['settings*.json', hooks/hooks.json, .claude-plugin/plugin.json]
    signs: [additionalContext]
    blocks: [exit 2, exit(2), '"block"', "'block'"]
    events:
      SessionStart: { heard: always }
      UserPromptSubmit: { gets: { prompt: message, transcript_path: transcript }, heard: always }
      PreToolUse: { gets: { tool_input: decision, transcript_path: transcript }, heard: with a sign }
      PostToolUse:
        gets: { tool_input: decision, tool_response: result, transcript_path: transcript }
        heard: with a sign
        checks: true
      PostToolUseFailure:
        gets: { tool_input: decision, error: result, transcript_path: transcript }
        heard: with a sign
        checks: true
      Stop: { gets: { last_assistant_message: decision, transcript_path: transcript }, heard: with a sign, checks: true }
      SubagentStart: { heard: with a sign }
      SubagentStop:
        gets: { last_assistant_message: decision, agent_transcript_path: transcript }
        heard: with a sign
        checks: true
      PreCompact: { gets: { transcript_path: transcript } }
      PostCompact: { gets: { compact_summary: decision } }
      SessionEnd: { gets: { transcript_path: transcript } }
    reference: https://code.claude.com/docs/en/hooks
  servers: { files: [.mcp.json, .claude-plugin/plugin.json], at: mcpServers }
