import type { Fn } from '../../code/index.ts';
import { unique } from '../../core/index.ts';
import type { Analysis } from '../analysis.ts';
import { isHosted } from '../graph/hosted.ts';
import { select } from '../link/arguments.ts';
import { usesOf } from '../parts/call.ts';

const [MOST_TOOLS, MOST_OUTPUTS] = [24, 3];

/** What a model is told that a tool is called: the `name` of its class, or else that of its function. */
function toolName({ def, method }: Fn): string {
  const owner = method?.owner?.def;
  const given = owner?.fields.find(({ name }) => name === 'name')?.value;
  if (given?.kind === 'literal' && typeof given.value === 'string') return given.value;
  return owner && /tool$/i.test(owner.name) ? owner.name : def.name;
}

/** Adds to each model call the tools that it can use, and lists where its output is shown or sent to a person. */
export function describeOutward({ parts, deeds, reach, inventory }: Analysis): void {
  const { network, models, tools } = parts;
  const { graph, linker } = network;
  for (const model of models.withRole('deciding')) {
    const offered = tools.flatMap(({ link, models: users }) => (users.includes(model) ? link.fn : []));
    const results = deeds.flatMap(({ hops, result, asTool }) =>
      asTool && hops[0]?.node === model.output ? graph.value(result) : [],
    );
    const dispatched = results.flatMap((value) =>
      value.op === 'call' ? linker.linksAt(value).map(({ fn }) => fn) : [],
    );
    const own = [...offered, ...dispatched].filter((fn) => !isHosted({ fn }) && fn.def.body.length > 0);
    const names = own.map(toolName).filter((name) => /^\p{L}/u.test(name));
    if (names.length === 0) continue;
    const part = inventory.model(model);
    part.tools = unique([...(part.tools ?? []), ...names]).slice(0, MOST_TOOLS);
  }
  const sent = usesOf(network, 'send').filter(
    ([context, { site, rule }]) =>
      site.op === 'call' &&
      !site.fn.module.example &&
      select(site, rule.value ?? ['0..']).some(({ value }) => reach.generated.has(graph.node(context, value))),
  );
  for (const [context, { site, library }] of [...new Map(sent.map((use) => [use[1].site, use])).values()].slice(
    0,
    MOST_OUTPUTS,
  ))
    inventory.action({ result: graph.node(context, site), does: 'send', library });
}
