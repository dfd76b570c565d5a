id: claude-agent-sdk
name: Claude Agent SDK
reference: https://docs.claude.com/en/api/agent-sdk/overview
packages:
  python: [claude_agent_sdk, claude_code_sdk]
  js: ['@anthropic-ai/claude-agent-sdk', '@anthropic-ai/claude-code']
rules:
  - is: model
    match: [query, ClaudeSDKClient.receive_response, ClaudeSDKClient.receive_messages, unstable_v2_prompt]
  - { is: mutate, match: ClaudeSDKClient.query, into: this, value: [0, prompt] }
  - { is: tool, match: tool, callback: 3 }
  # The agent comes with tools that run commands, where these options allow them.
  - is: builtin-tool
    match: [ClaudeAgentOptions, ClaudeCodeOptions]
    does: execute
    when: [allowed_tools, permission_mode]
  - { is: history, match: ClaudeSDKClient, medium: checkpoint, volatile: true }
  - is: history
    match: [ClaudeAgentOptions, ClaudeCodeOptions, query]
    medium: checkpoint
    when: [resume, continue_conversation, continue]
