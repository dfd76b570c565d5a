id: dify
name: Dify
reference: https://github.com/langgenius/dify/tree/main/api/core/workflow/nodes
host:
  kind: workflow
  format: yaml
  marks: [['app:', 'mode:', 'workflow:', 'graph:', 'nodes:'], ['app:', 'mode:', 'model_config:']]
  layouts:
    - has: [app.mode]
      title: app.name
      nodes: workflow.graph.nodes.*
      node: { id: id, name: data.title, type: data.type, parameters: data, parent: [parentId, data.iteration_id, data.loop_id] }
      edges: { each: workflow.graph.edges.*, from: source, to: target }
    # An app with no graph is one node, whose type is its mode.
    - has: [model_config]
      title: app.name
      nodes: ''
      node: { id: app.mode, name: app.name, type: app.mode, parameters: model_config }
  whole: true
  # Edges only say what runs next. A node gets what it refers to.
  takes: '*'
  skips: [desc, title, type, model, paramSchemas, schemas, output_schema]
  references:
    - { means: input, pattern: '\{\{#sys\.(?:query|files)#\}\}' }
    - { means: variable, pattern: '\{\{#conversation\.(\w+)[\w.]*#\}\}', store: variable }
    - { means: node, pattern: '\{\{#([\w-]+)\.[\w.]+#\}\}' }
    - { means: input, list: true, pattern: '^sys\.(?:query|files)$' }
    - { means: variable, list: true, pattern: '^conversation\.(\w+)', store: variable }
    - { means: node, list: true, pattern: '^([\w-]+)\.' }
  stores:
    conversation: { kind: conversation, medium: database, holds: content, implied: true }
    variable: { kind: conversation variable, medium: key-value, holds: content }
    knowledge: { kind: knowledge, medium: vector, by: dataset_ids.* }
  nodes:
    - { is: trigger, type: start, trigger: message, from: user }
    - { is: trigger, type: trigger-schedule, trigger: schedule }
    - { is: trigger, type: [trigger-webhook, trigger-plugin, datasource], trigger: event, from: message }
    - { is: model, type: [chat, agent-chat, completion], role: deciding, hears: true, takes: pre_prompt }
    - { is: model, type: llm, when: &remembers { memory: '.+', /app.mode: advanced-chat }, role: deciding, hears: true }
    - { is: model, type: llm }
    - { is: model, type: question-classifier, when: *remembers, role: sensing }
    - { is: model, type: [agent, question-classifier, parameter-extractor], role: deciding }
    - { is: read, type: knowledge-retrieval, store: knowledge }
    - { is: fetch, type: http-request, url: url }
    - { is: fetch, type: tool }
    - { is: ask, type: human-input }
    - { is: send, type: [answer, end] }
    - { is: each, type: iteration, takes: iterator_selector, gives: output_selector }
    - { is: pass, type: loop, takes: loop_variables }
    - { is: pass, type: [template-transform, variable-aggregator, variable-assigner, document-extractor, list-operator] }
    - { is: ignore, type: [if-else, assigner, iteration-start, loop-start, loop-end, knowledge-index] }
    - { is: code, type: code }
  traits:
    # A chatflow saves the query and the answer of each turn. Only a node with `memory` loads them.
    - { is: keeps, type: [start, answer], store: conversation }
    - { is: recalls, type: [llm, question-classifier, parameter-extractor, agent], when: *remembers, store: conversation }
    - { is: converses, type: [chat, agent-chat], store: conversation }
    # An agent app replays its earlier tool calls and their results (core/agent/base_agent_runner.py).
    - { is: keeps-results, type: agent-chat }
    - { is: tools, type: agent, each: agent_parameters.tools.value.*, name: [tool_label, tool_name], except: { enabled: 'false' } }
    - { is: tools, type: agent, each: agent_parameters.mcp_servers_config, name: type }
    - is: tools
      type: agent-chat
      each: [agent_mode.tools.*, dataset_configs.datasets.datasets.*.dataset]
      name: [tool_label, tool_name, id]
      except: { enabled: 'false' }
    - { is: assigns, type: assigner, each: items.*, to: variable_selector, value: value }
    - { is: assigns, type: assigner, each: '', to: assigned_variable_selector, value: input_variable_selector }
