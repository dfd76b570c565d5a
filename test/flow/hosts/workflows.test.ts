import { CHAT, code, pair, STATELESS } from '../../support/cells.ts';
import { CHAT_NODES, CHAT_WIRES, DIFY_CHAT, flowise, json, langflow, n8n } from './workflows-exports.ts';

const chat = json(n8n(CHAT_NODES, CHAT_WIRES));
const remembers = { whole: CHAT, cut: STATELESS };

pair('n8n: a memory that is turned off', 'M->A', chat, ['"disabled": false', '"disabled": true'], {
  ...remembers,
  ends: ['"name": "Recent turns"', '"name": "Helper"'],
});

pair('n8n: a memory that is not attached', 'M->A', chat, ['"Recent turns": {', '"Gone": {'], remembers);

pair(
  'n8n: only a newer agent keeps the results of its tools',
  'outcome',
  json(
    n8n(
      [...CHAT_NODES.with(1, ['Helper', 'agent', {}, { typeVersion: 3 }]), ['Look up', 'toolWikipedia']],
      [...CHAT_WIRES, ['Look up', 'Helper', 'ai_tool']],
    ),
  ),
  ['"typeVersion": 3', '"typeVersion": 2'],
  { cut: ['S->A', 'S->M', 'M->A', 'A->S', 'A->M', 'record'] },
);

const sheet = (tab: string) => ({ documentId: { value: 'book' }, sheetName: { value: tab } });
const notes = json(
  n8n(
    [
      ['Chat', 'chatTrigger'],
      ['Load', 'googleSheets', { ...sheet('Memories'), options: {} }],
      ['Helper', 'agent', { text: "={{ $('Chat').item.json.chatInput }} You remember: {{ $json.note }}" }],
      ['Save', 'googleSheetsTool', { operation: 'append', ...sheet('Memories') }],
    ],
    [
      ['Chat', 'Load'],
      ['Load', 'Helper'],
      ['Save', 'Helper', 'ai_tool'],
    ],
  ),
);

pair('n8n: two tabs are two stores', 'M->A', notes, ['Memories"\n        },', 'Prices"\n        },'], remembers);

pair('n8n: a prompt gets only what it refers to', 'M->A', notes, ['{{ $json.note }}', 'nothing'], remembers);

pair(
  'n8n: a workflow in another file',
  'A->S',
  {
    ...json(
      n8n(
        [...CHAT_NODES.slice(0, 2), ['Ask', 'toolWorkflow', { workflowId: { value: 'w2' } }]],
        [
          ['Chat', 'Helper'],
          ['Ask', 'Helper', 'ai_tool'],
        ],
      ),
    ),
    'weather.json': JSON.stringify(
      n8n(
        [
          ['Called', 'executeWorkflowTrigger'],
          ['Get', 'httpRequest', { url: '=https://weather.example/{{ $json.query }}' }],
        ],
        [['Called', 'Get']],
        { id: 'w2' },
      ),
    ),
  },
  ['httpRequest', 'noOp'],
);

pair(
  'n8n: a test that sends the answer back',
  'attribution',
  json(
    n8n(
      [...CHAT_NODES.slice(0, 2), ['Valid?', 'if'], ['Complain', 'set']],
      [
        ['Chat', 'Helper'],
        ['Helper', 'Valid?'],
        ['Valid?', 'Complain'],
        ['Complain', 'Helper'],
      ],
    ),
  ),
  ['n8n-nodes-base.set', 'n8n-nodes-base.splitInBatches'],
);

const difyMemory = 'memory: { window: { enabled: false } }';
pair('Dify: a node with memory', 'M->A', { 'app.yml': DIFY_CHAT }, [difyMemory, 'memory: null'], {
  ...remembers,
  ends: ['title: Teach', 'title: Teach'],
});

pair(
  'Dify: a conversation variable',
  'M->A',
  {
    'app.yml': DIFY_CHAT.replace(difyMemory, 'desc: none')
      .replace('Answer the pupil:', 'So far: {{#conversation.progress#}}')
      .replace("answer: '{{#2.text#}}'", "items: [{ variable_selector: [conversation, progress], value: ['2', text] }]")
      .replace('type: answer', 'type: assigner'),
  },
  ['conversation, progress', 'conversation, mood'],
  remembers,
);

pair(
  'Dify: an agent app',
  'A->S',
  {
    'app.yml': code`
      app: { mode: agent-chat, name: Scout }
      model_config:
        pre_prompt: Help.
        agent_mode:
          tools:
          - { tool_name: search, enabled: true }`,
  },
  ['enabled: true', 'enabled: false'],
  { cut: CHAT },
);

pair(
  "Langflow: an agent's own history",
  'M->A',
  langflow(
    [['ChatInput'], ['Agent', { n_messages: 100 }], ['ChatOutput']],
    [
      ['ChatInput', 'Agent'],
      ['Agent', 'ChatOutput'],
    ],
  ),
  ['100', '0'],
  remembers,
);

const chatflow = flowise(
  [
    ['conversationChain', 'Chains'],
    ['chatOpenAI', 'Chat Models'],
    ['bufferMemory', 'Memory'],
  ],
  [
    ['chatOpenAI', 'conversationChain', 'model'],
    ['bufferMemory', 'conversationChain', 'memory'],
  ],
);

pair('Flowise: a chatflow', 'M->A', json(chatflow), ['"source": "bufferMemory_0"', '"source": ""'], remembers);

pair(
  'Flowise: a chatflow in a string',
  'M->A',
  json({ ChatFlow: [{ name: 'Helper', flowData: JSON.stringify(chatflow) }] }),
  ['\\"source\\":\\"bufferMemory_0', '\\"source\\":\\"'],
  remembers,
);

pair(
  'Flowise: an agentflow that forgets',
  'M->A',
  json(
    flowise(
      [
        ['startAgentflow', 'Agent Flows', { startEphemeralMemory: false }],
        ['agentAgentflow', 'Agent Flows', { agentEnableMemory: true }],
      ],
      [['startAgentflow', 'agentAgentflow']],
    ),
  ),
  ['false', 'true'],
  remembers,
);
