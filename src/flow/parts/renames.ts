import { type Fn, receiverOf, type Value } from '../../code/index.ts';
import { memo } from '../../core/index.ts';
import { type Context, callsTo } from '../graph/contexts.ts';
import type { Network } from '../graph/network.ts';
import { baseName, HOLES } from '../graph/strings.ts';
import type { Texts } from '../graph/texts.ts';

const RENAMES = /^([rR]ename(Sync|To)?|move(Sync|Item|To)?|persist|replace)$/;
const TEMPORARY = /tmp|temp(?!late)|\.(part|new)\b/i;

interface Rename {
  call: Value;
  from: Value;
  to: Value;
}

/** A file is often written under a passing name and then renamed, so that no reader sees half of it. */
export class Renames {
  constructor(
    private readonly network: Network,
    private readonly texts: Texts,
  ) {}

  /** Where a write to these paths ends up, if its function or a near caller renames the file afterwards. */
  destinations(context: Context, write: Value, paths: string[]): string[] | undefined {
    const sites = [
      write,
      ...callsTo(context)
        .slice(0, 2)
        .map(({ site }) => site),
    ];
    for (const site of sites) {
      for (const { call, from, to } of this.within(site.fn)) {
        if (call.index < site.index) continue;
        const sources = this.texts.path(context, from);
        const isTemporary = TEMPORARY.test(`${from.name} ${from.inputs[0]?.name} ${sources.map(baseName)}`);
        // A library's temporary file has no name to compare. A log that is rotated stays where it is read.
        const isNameless = site === write && paths.every((path) => !/\w/.test(baseName(path).replace(HOLES, '')));
        if (isTemporary && (isNameless || sources.some((source) => paths.includes(source))))
          return this.texts.path(context, to);
      }
    }
    return undefined;
  }

  private readonly within = memo((fn: Fn): Rename[] =>
    fn.values.flatMap((call) => {
      const name = call.op === 'call' ? (call.inputs[0]?.name ?? '') : '';
      if (!RENAMES.test(name) || !this.network.live.runs(call)) return [];
      const receiver = receiverOf(call);
      const args = call.inputs.slice(1);
      // With two arguments, `replace` is otherwise the method of a string.
      if (name === 'replace' && args.length > 1 && receiver?.name !== 'os') return [];
      const [from, to] = args.length > 1 ? args : [receiver, ...args];
      return from && to ? [{ call, from, to }] : [];
    }),
  );
}
