id: flowise
name: Flowise
reference: https://github.com/FlowiseAI/Flowise/tree/main/packages/components/nodes
host:
  kind: workflow
  format: json
  marks: [[inputAnchors, edges], [startAgentflow, edges]]
  layouts:
    - has: [edges]
      nodes: nodes.*
      node: { id: id, name: [data.inputs.agentName, data.inputs.llmNodeName, data.inputs.workerName, data.label], type: data.name, parameters: data.inputs, parent: parentNode }
      edges: { each: edges.*, from: source, to: target, port: targetHandle }
  whole: true
  ports:
    tool: '.*-input-tools?-.*'
    memory: '.*-input-(memory|agentMemory)-.*'
    ignored: '.*-input-(model|embeddings|cache|textSplitter|recordManager|inputModeration)-.*'
    part: '.*-input-outputParser-.*'
  takes: ['*', '@*']
  # What a node puts into the state is no input of its own.
  skips: [llmUpdateState, agentUpdateState, toolUpdateState, retrieverUpdateState, customFunctionUpdateState, executeFlowUpdateState,
    llmModelConfig, agentModelConfig, conditionAgentModelConfig]
  references:
    - { means: input, pattern: '\{\{\s*(?:question|file_attachment|\$form[\w.]*|\$webhook[\w.]*)\s*\}\}|\$flow\.input' }
    - { means: variable, pattern: '\$flow\.state\.(\w+)', store: state, when: { /nodes.*.data.inputs.startPersistState: 'true' } }
    - { means: variable, pattern: '\$flow\.state\.(\w+)' }
    - { means: own, pattern: '\{\{\s*output[\w.]*\s*\}\}' }
    - { means: parent, pattern: '\{\{\s*\$iteration[\w.]*\s*\}\}' }
    - { means: node, pattern: '\{\{\s*(\w+Agentflow_\d+)[\w.]*\s*\}\}' }
  stores:
    # Even the buffer memories read the server's table of messages, so they outlast the process.
    chat: { medium: database, holds: content }
    service: { medium: memory-service, holds: content }
    checkpoint: { medium: checkpoint, holds: content }
    checkpoints: { kind: checkpoint, medium: checkpoint, holds: content, implied: true }
    conversation: { kind: conversation, medium: database, holds: content, implied: true }
    state: { kind: flow state, medium: key-value, holds: content }
    documents: { medium: vector }
  nodes:
    - { is: ignore, type: ['stickyNote.*', calculator, currentDateTime, seqState] }

    # Agentflows of version 2. A node gets what it refers to, and with memory on, the messages so far.
    - { is: trigger, type: startAgentflow, when: { startInputType: 'schedule.*' }, trigger: schedule }
    - { is: trigger, type: startAgentflow, trigger: message, from: user }
    - { is: model, type: llmAgentflow, when: &llm { llmEnableMemory: 'true' }, role: deciding, hears: true }
    - { is: model, type: agentAgentflow, when: &agent { agentEnableMemory: 'true' }, role: deciding, hears: true }
    - { is: model, type: llmAgentflow, takes: '*' }
    - { is: model, type: agentAgentflow, role: deciding, takes: '*' }
    - { is: model, type: conditionAgentAgentflow, role: deciding, takes: '*', passes: true }
    - { is: ask, type: humanInputAgentflow }
    - { is: read, type: retrieverAgentflow, store: documents }
    - { is: fetch, type: [httpAgentflow, toolAgentflow], url: url, takes: '*' }
    - { is: send, type: directReplyAgentflow, takes: '*' }
    - { is: each, type: iterationAgentflow, takes: '*' }
    - { is: pass, type: [conditionAgentflow, loopAgentflow], takes: '@*' }
    - { is: code, type: [customFunctionAgentflow, executeFlowAgentflow], takes: '*' }

    # Chatflows, and agentflows of version 1.
    - { is: check, type: '.*OutputParser', when: { autofixParser: 'true' } }
    - { is: ignore, type: '.*OutputParser' }
    - { is: memory, type: '.*agentMemory', store: checkpoint }
    - { is: memory, type: ['Zep.*', mem0], store: service }
    - { is: memory, type: '.*', when: { ^data.category: Memory }, store: chat }
    - { is: model, type: llmChain, hears: true }
    - { is: model, type: [seqAgent, seqLLMNode, supervisor, worker], role: deciding, hears: true }
    - { is: model, type: seqConditionAgent, role: deciding, passes: true }
    - { is: model, type: '.*', when: { ^data.category: [Agents, Chains, Engine] }, role: deciding, hears: true }
    - { is: fetch, type: seqToolNode }
    - { is: pass, type: [seqStart, seqEnd, seqCondition, seqLoop, setVariable, getVariable] }
    - { is: read, type: '.*', when: { ^data.category: Vector Stores }, store: documents }
    - { is: execute, type: codeInterpreterE2B }
    - { is: code, type: [customTool, ChatflowTool, agentAsTool, 'custom(MCP|Function)', writeFile] }
    - { is: fetch, type: '.*', when: { ^data.category: 'Tools.*' } }
    - { is: pass, type: '.*', when: { ^data.category: [Prompts, Retrievers, Document Loaders, Response Synthesizer, Graph] } }
  traits:
    # The server saves the question, and the output of the node at which the run ends.
    - { is: keeps, type: startAgentflow, store: conversation }
    - { is: keeps, type: '\w+Agentflow', last: true, store: conversation }
    - { is: recalls, type: llmAgentflow, when: *llm, unless: &ephemeral { /nodes.*.data.inputs.startEphemeralMemory: 'true' }, store: conversation }
    - { is: recalls, type: agentAgentflow, when: *agent, unless: *ephemeral, store: conversation }
    - { is: recalls, type: conditionAgentAgentflow, when: { conditionAgentEnableMemory: 'true' }, unless: *ephemeral, store: conversation }
    - { is: converses, type: openAIAssistant, store: conversation }
    # The checkpoint of a sequential flow holds all its messages, and is attached to its start.
    - { is: converses, type: [seqAgent, seqLLMNode], when: { /nodes.*.data.inputs.agentMemory: '.+' }, store: checkpoints }
    - is: tools
      type: agentAgentflow
      each: [agentTools.*, agentKnowledgeDocumentStores.*, agentKnowledgeVSEmbeddings.*]
      name: [agentSelectedTool, documentStore, knowledgeName]
      except: { agentSelectedTool: [calculator, currentDateTime] }
    - { is: tools, type: agentAgentflow, each: [agentToolsBuiltInOpenAI, agentToolsBuiltInGemini, agentToolsBuiltInAnthropic], name: ['', '0'], except: { '': '\[\]' } }
    - is: assigns
      type: '\w+Agentflow'
      each: [llmUpdateState.*, agentUpdateState.*, toolUpdateState.*, retrieverUpdateState.*, customFunctionUpdateState.*, executeFlowUpdateState.*]
      to: key
      as: $flow.state.$
      value: value
    - { is: branches, type: [conditionAgentflow, conditionAgentAgentflow, humanInputAgentflow, seqCondition, seqConditionAgent] }
    - { is: jumps, type: loopAgentflow, to: loopBackToNode, trim: '-.*' }
    - { is: jumps, type: seqLoop, to: loopToName }
