import { code, type Files } from '../../support/cells.ts';

type Settings = Record<string, unknown>;
export type N8nNode = [name: string, type: string, parameters?: Settings, more?: Settings];
export type Wire = [from: string, to: string, port?: string];

export const json = (value: unknown): Files => ({ 'flow.json': JSON.stringify(value, null, 2) });

export function n8n(nodes: N8nNode[], wires: Wire[], more: Settings = {}) {
  const connections: Record<string, Record<string, unknown[][]>> = {};
  for (const [from, node, type = 'main'] of wires) {
    const earlier = connections[from]?.[type]?.[0] ?? [];
    connections[from] = { ...connections[from], [type]: [[...earlier, { node, type, index: 0 }]] };
  }
  const pack = (type: string): string =>
    /^(agent|chain|chat|memory|tool)/.test(type) ? '@n8n/n8n-nodes-langchain' : 'n8n-nodes-base';
  return {
    nodes: nodes.map(([name, type, parameters = {}, rest]) => {
      return { parameters, name, type: `${pack(type)}.${type}`, typeVersion: 1, ...rest };
    }),
    connections,
    ...more,
  };
}

export const CHAT_NODES: N8nNode[] = [
  ['Chat', 'chatTrigger'],
  ['Helper', 'agent'],
  ['Recent turns', 'memoryBufferWindow', {}, { disabled: false }],
];
export const CHAT_WIRES: Wire[] = [
  ['Chat', 'Helper'],
  ['Recent turns', 'Helper', 'ai_memory'],
];

export const DIFY_CHAT = code`
  app:
    mode: advanced-chat
    name: Tutor
  kind: app
  workflow:
    graph:
      edges:
      - { source: '1', target: '2' }
      - { source: '2', target: '3' }
      nodes:
      - data:
          title: Start
          type: start
        id: '1'
      - data:
          memory: { window: { enabled: false } }
          prompt_template:
          - { role: system, text: 'Answer the pupil: {{#sys.query#}}' }
          title: Teach
          type: llm
        id: '2'
      - data:
          answer: '{{#2.text#}}'
          title: Reply
          type: answer
        id: '3'`;

export function langflow(nodes: [type: string, values?: Settings][], wires: Wire[]): Files {
  const template = (values: Settings) =>
    Object.fromEntries(Object.entries(values).map(([key, value]) => [key, { value }]));
  return json({
    name: 'Helper',
    data: {
      nodes: nodes.map(([type, values = {}]) => {
        return { id: type, type: 'genericNode', data: { type, node: { template: template(values) } } };
      }),
      edges: wires.map(([source, target, fieldName = 'input_value']) => {
        return { source, target, data: { targetHandle: { fieldName } } };
      }),
    },
  });
}

export function flowise(nodes: [name: string, category: string, inputs?: Settings][], wires: Wire[]) {
  return {
    nodes: nodes.map(([name, category, inputs = {}]) => {
      return { id: `${name}_0`, data: { label: name, name, category, inputAnchors: [], inputs } };
    }),
    edges: wires.map(([from, to, port]) => {
      return { source: `${from}_0`, target: `${to}_0`, targetHandle: port ? `${to}_0-input-${port}-Any` : `${to}_0` };
    }),
  };
}
