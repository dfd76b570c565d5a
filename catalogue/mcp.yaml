id: mcp
name: Model Context Protocol
reference: https://modelcontextprotocol.io/docs/sdk
packages:
  python: [mcp, fastmcp]
  js: ['@modelcontextprotocol/*', fastmcp]
rules:
  - { is: tool, match: [tool, registerTool, add_tool, addTool], callback: 0.. }
  - { is: tool, match: Server.call_tool }
  - { is: tool, match: setRequestHandler, callback: 1 }
  - { is: handler, match: [resource, registerResource, prompt, registerPrompt], callback: 1.., trigger: request }
  - { is: fetch, match: [ClientSession.call_tool, Client.call_tool, callTool, read_resource, readResource] }
  - { is: model, match: [create_message, createMessage, Context.sample] }
  - { is: input, match: [elicit, elicitInput], from: user, prompt: [0, message] }
memoryServers: [server-memory, mcp/memory, basic-memory, mcp-memory, memory-mcp, mem0, openmemory]
