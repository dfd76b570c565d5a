import { Server } from '@modelcontextprotocol/server';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';

const tool = (name) => ({ name, inputSchema: { type: 'object' } });
const pages = [
  ['echo', 'refuse'],
  ['throw', 'wait'],
  ['state', 'die', ...process.argv.slice(2)],
];
const state = { waiting: 0, cancelled: 0, colour: process.env.COLOUR, token: process.env.HALO_TOKEN };

const server = new Server({ name: 'small', version: '1.0.0' }, { capabilities: { tools: {} } });
server.setRequestHandler('tools/list', ({ params }) => {
  const page = Number(params?.cursor ?? 0);
  return { tools: pages[page].map(tool), ...(pages[page + 1] && { nextCursor: String(page + 1) }) };
});
server.setRequestHandler('tools/call', async ({ params: { name, arguments: given } }, { mcpReq }) => {
  if (name === 'die') process.exit(3);
  if (name === 'throw') throw Object.assign(new Error('No such city'), { code: -32602, data: { city: 'Ys' } });
  if (name === 'refuse') return { isError: true, content: [{ type: 'text', text: 'Not today' }] };
  if (name === 'echo')
    return { content: [{ type: 'text', text: given.text }], structuredContent: given, _meta: { own: 1 } };
  if (name === 'wait') {
    state.waiting += 1;
    await new Promise((resolve) => mcpReq.signal.addEventListener('abort', resolve));
    state.cancelled += 1;
  }
  return { content: [], structuredContent: state };
});
await server.connect(new StdioServerTransport());
