import { memo, type SourceFile } from '../../../core/index.ts';
import { isOwnCode } from '../../gaps.ts';
import { Sheet } from '../sheet.ts';
import { type Found, fileFinder, fitting, isLike, pagesOf } from './found.ts';
import { lowerHooks } from './hooks.ts';
import { lowerInstructions } from './instructions.ts';
import type { InstructionReader } from './reader.ts';
import { lowerServers } from './servers.ts';
import { lowerSession } from './session.ts';
import { toolsOf } from './tools.ts';
import type { Turn } from './turn.ts';

/** Lowers each host's session. `keepers` are parts of the names of MCP servers that keep memory. */
export async function lowerAgents(
  all: Found[],
  files: SourceFile[],
  reader: InstructionReader,
  keepers: string[],
): Promise<Sheet[]> {
  const sheets: Sheet[] = [];
  const find = fileFinder(files);
  const scripts = files.filter(isOwnCode);
  const seen = new Set(all.flatMap(({ loaded, hooks }) => [...loaded.keys(), ...hooks]));
  const pages = new Map(all.map((found) => [found, pagesOf(found, files, seen, reader)]));
  const every = [...pages.values()].flat();
  const asks = await reader.read(
    every.flatMap(({ lines }) => lines),
    every.flatMap(({ mentions }) => mentions),
  );
  for (const [found, own] of pages) {
    const { host, hooks } = found;
    const turns: Turn[] = [];
    const turnOf = memo((file: SourceFile): Turn => {
      const turn = { sheet: new Sheet(host.id, file), first: [], shown: [], done: [] };
      turns.push(turn);
      return turn;
    });
    const toolsFor = toolsOf(host, files);
    const holdingAt = (path: string) =>
      host.loads.find((one) => !one.matter && one.files.some((pattern) => isLike(pattern, path)))?.holds;
    for (const page of own) {
      const { file } = page;
      const around = { host, reader: asks, tools: toolsFor(file), holdingAt, find: (path: string) => find(file, path) };
      await lowerInstructions(turnOf(file), page, around);
    }
    for (const file of hooks) await lowerHooks(turnOf(file), host, scripts);
    for (const file of fitting(files, host.servers?.files ?? []))
      if (hooks.includes(file) || (!seen.has(file) && seen.add(file))) lowerServers(turnOf(file), host, keepers);
    lowerSession(found, turns);
    sheets.push(...turns.map(({ sheet }) => sheet).filter(({ body }) => body.length > 0));
  }
  return sheets;
}
