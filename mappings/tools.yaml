# What tool calls mean, in every format. The first rule that fits wins, and any other call is an action.
# A name or a path stands here only if it leaves little doubt: `save_note` or a project's own `memory/` may be anything.
schemaVersion: 1
name: tools
tools:
  - kind: revise
    tool: &write ^(write|edit|multiedit|write_file|edit_file|patch)$
    file: &rules (^|/)((CLAUDE(\.local)?|AGENTS|SOUL)\.md|\.(claude|openclaw)/(.+/)?(skills|commands|rules)/.+\.md)$
  - kind: remember
    tool: *write
    file: &memory (^|/)(MEMORY\.md|\.(claude|openclaw)/(.+/)?(agent-)?memor(y|ies)/.+\.md)$
  - { kind: recall, tool: &read '^(read|read_file)$', file: *memory }
  - { kind: recall, tool: *read, file: *rules }

  # Claude Code's skills, wherever its calls are recorded.
  - { kind: act, tool: ^skill$, skill: skill }

  # Anthropic's memory tool. To delete or to rename keeps nothing new.
  - { kind: remember, tool: &tool '(^|__|[./])memory$', when: { command: [create, insert, str_replace] } }
  - { kind: recall, tool: *tool, when: { command: view } }
  # @modelcontextprotocol/server-memory. Other servers have a `search_nodes` too, so a prefix must speak of memory.
  - kind: remember
    tool: ^(.*(memory|knowledge).*[_./-])?(create_entities|create_relations|add_observations)$
  - kind: recall
    tool: ^(.*(memory|knowledge).*[_./-])?(read_graph|search_nodes|open_nodes)$

  - kind: remember
    tool: (^|__|[./])((save|store|add|create|write|update|upsert)[_-]?(to[_-])?memor(y|ies)|memory[_-]?(save|store|add|write)|remember|(core|archival)_memory_(append|insert))$
  - kind: recall
    tool: (^|__|[./])((search|get|read|load|recall|retrieve|query)[_-]?memor(y|ies)|memory[_-]?(search|get|read|recall|retriever)|archival_memory_search)$

  - { kind: observe, tool: '^(read|read_file|glob|grep|ls|search_files|web_?search|web_?fetch)$' }
