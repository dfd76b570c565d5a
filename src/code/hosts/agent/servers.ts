import { literal } from '../../build.ts';
import type { AgentHost } from './schema.ts';
import { Setting } from './settings.ts';
import { decision, resultOf, type Turn } from './turn.ts';

/** Gives the model the tools of each MCP server in one file of settings. `keepers` are parts of the names of memory servers. */
export function lowerServers(turn: Turn, host: AgentHost, keepers: string[]): void {
  const { sheet } = turn;
  for (const [name, server] of Setting.of(sheet.file).at(host.servers?.at ?? '').entries) {
    if (server.at('disabled').value === true || server.at('enabled').value === false) continue;
    const at = server.lines;
    const launch = ['command', 'args', 'url'].map((key) => server.at(key).source).join();
    if (!keepers.some((keeper) => launch.includes(keeper))) {
      resultOf(turn, at, name);
      continue;
    }
    const place = { key: literal(at, name), medium: 'memory-service' };
    turn.done.push(sheet.act(at, 'write', name, { ...place, value: decision(at), holds: 'content' }));
    turn.shown.push(sheet.act(at, 'read', name, place));
  }
}
