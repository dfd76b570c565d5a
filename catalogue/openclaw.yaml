id: openclaw
name: OpenClaw
reference: https://docs.openclaw.ai
host:
  kind: agent
  marks: [SOUL.md]
  loads:
    # Older releases load TOOLS.md. Newer ones merge it into AGENTS.md.
    - files: [AGENTS.md, SOUL.md, IDENTITY.md, TOOLS.md, BOOTSTRAP.md]
      when: always
      holds: rules
      marked: true
      reference: https://docs.openclaw.ai/concepts/system-prompt
    - files: [USER.md, MEMORY.md]
      when: always
      holds: content
      marked: true
      reference: https://docs.openclaw.ai/concepts/system-prompt
    - files: ['memory/*.md']
      when: on demand
      holds: content
      marked: true
      reference: https://docs.openclaw.ai/concepts/agent-workspace
    - files: ['skills/**/SKILL.md']
      when: on demand
      holds: skill
      marked: true
      reference: https://docs.openclaw.ai/tools/skills
    # Newer releases import it once, and keep the checklist themselves.
    - files: [HEARTBEAT.md]
      when: on a schedule
      holds: prompt
      marked: true
      reference: https://docs.openclaw.ai/gateway/heartbeat
  tools:
    read: [read]
    write: [write, edit]
    run: [exec]
    look: [read, web_search, web_fetch]
    settings: [openclaw.json]
    denied: [tools.deny]
    reference: https://docs.openclaw.ai/gateway/config-tools
  servers: { files: [openclaw.json], at: mcp.servers }
