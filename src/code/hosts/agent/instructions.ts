import { ranked, type SourceFile } from '../../../core/index.ts';
import { list, literal } from '../../build.ts';
import type { Expr, Lines } from '../../ir.ts';
import { lowerCommand } from '../../shell/index.ts';
import type { Holding, Remark } from '../sheet.ts';
import type { Page } from './found.ts';
import type { Mention } from './lines.ts';
import type { Asks } from './reader.ts';
import type { AgentHost } from './schema.ts';
import type { Tools } from './tools.ts';
import { decision, onLine, resultOf, type Turn } from './turn.ts';

export interface Surroundings {
  host: AgentHost;
  reader: Asks;
  tools: Tools;
  /** The repository's file of that name. */
  find(path: string): SourceFile | undefined;
  /** What the host takes a file at that path for. */
  holdingAt(path: string): Holding | undefined;
}

const SCRIPT = /\.(py|sh|[cm]?[jt]s)$/;

/** In the tracer's texts, brackets stand for an unknown part. */
export const keyOf = (at: Lines, path: string): Expr => literal(at, path.replace(/(\*\*\/)?\*+/g, '⟨⟩'));

/** The code span that holds a mention, or else its line from there. */
function commandAt({ line: { text, fenced }, start }: Mention): string {
  if (fenced) return text.replace(/\\$/, '');
  const parts = text.slice(0, start).split('`');
  return (parts.length % 2 === 0 ? parts.at(-1) : '') + (text.slice(start).split('`')[0] ?? '');
}

/** What the host does by itself as it loads a page. */
async function lowerLoading(
  { sheet, shown }: Turn,
  { lines, mentions, loading }: Page,
  { host }: Surroundings,
): Promise<void> {
  if (!loading) return;
  for (const { line, start, path } of host.imports ? mentions : []) {
    const at = onLine(line.number);
    if (line.fenced || !/(^|\s)@$/.test(line.text.slice(0, start))) continue;
    const note = `${host.name} loads \`${path}\` along with this file (${loading.reference})`;
    shown.push(sheet.act(at, 'read', path, { key: keyOf(at, path), medium: 'file', note }));
  }
  const [open, close] = host.runs ?? [];
  for (const { text, number } of open && close && loading.when !== 'always' ? lines : []) {
    for (const rest of text.split(open ?? '').slice(1)) {
      const at = onLine(number);
      const value = await lowerCommand(rest.split(close ?? '')[0] ?? '', at, {});
      const note = `${host.name} runs this command, and puts what it prints in its place (${loading.reference})`;
      shown.push(sheet.act(at, 'step', 'command', { value, note }));
    }
  }
}

/** Lowers what a page asks for, as far as the model has a tool for it. */
export async function lowerInstructions(turn: Turn, page: Page, around: Surroundings): Promise<void> {
  const { sheet, shown, done } = turn;
  const { host, reader, tools } = around;
  const { loading } = page;
  const how = loading
    ? `${host.name} loads ${loading.when === 'always' ? 'in each session' : loading.when} (${loading.reference})`
    : 'another instruction sends it to';
  const told = (what: string, tool: string): Remark => ({
    note: `The model is told to ${what}`,
    assumes: `The model obeys this instruction, which ${how}. ${host.name} gives it the tool \`${tool}\` (${host.tools.reference})`,
  });
  await lowerLoading(turn, page, around);

  // A page often says the same several times, and its clearest line is the one to cite.
  const judged = page.mentions.map((mention) => ({ mention, asks: reader.ofPlace(mention) }));
  const clearest = (ask: keyof (typeof judged)[number]['asks'], among = judged): typeof judged => [
    ...new Map(
      ranked(among, ({ asks }) => asks[ask]).flatMap((one) => (one.asks[ask] >= 0 ? [[one.mention.path, one]] : [])),
    ).values(),
  ];
  const places = judged.filter(({ mention }) => !SCRIPT.test(mention.path));
  const kept = places.filter(({ asks }) => asks.keep >= 0);
  for (const ask of ['keep', 'result', 'rule'] as const) {
    for (const { mention } of tools.write ? clearest(ask, kept) : []) {
      const [at, { path }, tool] = [onLine(mention.line.number), mention, tools.write ?? ''];
      const value = ask === 'result' ? resultOf(turn, at, tools.look ?? tool) : list(at, [decision(at)]);
      const loaded = around.holdingAt(path);
      const holds = ask !== 'rule' ? 'content' : loaded && loaded !== 'content' ? loaded : 'rules';
      const remark = told(`${ask === 'rule' ? 'revise' : 'write'} \`${path}\``, tool);
      done.push(sheet.act(at, 'write', path, { key: keyOf(at, path), value, medium: 'file', holds, ...remark }));
    }
  }
  for (const { mention } of tools.read ? clearest('recall', places) : []) {
    const [at, { path }] = [onLine(mention.line.number), mention];
    shown.push(
      sheet.act(at, 'read', path, {
        key: keyOf(at, path),
        medium: 'file',
        ...told(`read \`${path}\``, tools.read ?? ''),
      }),
    );
  }
  for (const { mention, asks } of tools.run ? judged : []) {
    if (asks.run < 0 || around.find(mention.path)?.kind !== 'code') continue;
    const at = onLine(mention.line.number);
    const remark = told(`run \`${mention.path}\``, tools.run ?? '');
    const words = sheet.act(at, 'step', 'arguments', { value: decision(at), ...remark });
    shown.push(
      sheet.act(at, 'step', 'output', { value: await lowerCommand(commandAt(mention), at, { words }), ...remark }),
    );
  }

  const lines = page.lines.map((line) => ({ at: onLine(line.number), asks: reader.ofLine(line) }));
  const [look, check] = (['look', 'check'] as const).map(
    (ask) =>
      ranked(
        lines.filter(({ asks }) => asks[ask] >= 0),
        ({ asks }) => -asks[ask],
      )[0]?.at,
  );
  if (look && tools.look) resultOf(turn, look, tools.look, told('look something up, or to ask', tools.look));
  if (check && tools.look)
    shown.push(
      sheet.act(check, 'check', 'check', {
        value: decision(check),
        ...told('check its work, and mend it', tools.look),
      }),
    );
}
