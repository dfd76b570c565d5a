# What tool calls mean, in every format. The first rule that fits wins, and any other call is an action.
# A name or a path stands here only if it leaves little doubt: `save_note` or a project's own `memory/` may be anything.
schemaVersion: 1
name: tools
tools:
  - kind: revise
    tool: &write ^(write|edit|multiedit|write_file|edit_file|patch)$
    file: &rules (^|/)((CLAUDE(\.local)?|AGENTS|SOUL)\.md|\.(claude|openclaw)/(.+/)?(skills|rules)/.+\.md)$
  - kind: remember
    tool: *write
    file: &memory (^|/)(MEMORY\.md|\.(claude|openclaw)/(.+/)?(agent-)?memor(y|ies)/.+\.md)$
  - { kind: recall, tool: &read '^(read|read_file)$', file: *memory }
  - { kind: recall, tool: *read, file: *rules }

  - kind: remember
    tool: (^|__|[./])((save|store|add|create|write|upsert)[_-]?(to[_-])?memor(y|ies)|memory[_-]?(save|store|add|write)|remember|(core|archival)_memory_(append|insert))$
  - kind: recall
    tool: (^|__|[./])((search|get|read|load|recall|retrieve|query)[_-]?memor(y|ies)|memory[_-]?(search|get|read|recall|retriever)|archival_memory_search)$

  - { kind: observe, tool: '^(read|read_file|glob|grep|ls|search_files|web_?search|web_?fetch)$' }
