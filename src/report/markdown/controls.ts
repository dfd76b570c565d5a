import type { CitedFact } from '../../audit/index.ts';
import { blocks, bullets, code } from '../document/markdown.ts';
import { distinct } from '../text.ts';
import { refs } from './cite.ts';
import { factsOf, tellFact } from './facts.ts';
import { isStore } from './phrases.ts';
import type { RouteRecord } from './select-routes.ts';
import type { Selection } from './selection.ts';

/** The parts of routes that have a function of their own, with what none of them can show. */
const GROUPS: { title: string; kinds: CitedFact['is'][]; limit: string }[] = [
  {
    title: 'check/evidence production',
    kinds: ['check'],
    limit: 'Each decides only what its expression says; passing it does not make the content true.',
  },
  {
    title: 'disposition/acceptance',
    kinds: ['reject'],
    limit: 'Each stops the value on this path. Another path may still carry it.',
  },
  {
    title: 'operational admission/selection/consumption',
    kinds: ['select'],
    limit: 'What these leave out does not arrive by this route, so a consumer may have less than was kept.',
  },
  {
    title: 'lineage/freshness/recovery',
    kinds: ['remove', 'expire', 'overwrite', 'recover'],
    limit: 'These drop, replace or survive content. When they run, and whether for cause, was not traced.',
  },
];

function controls(selection: Selection, kinds: CitedFact['is'][]): string[] {
  const routes = new Map<string, RouteRecord[]>();
  for (const route of selection.routes) {
    const store = isStore(route.subject) ? route.subject : undefined;
    const tell = (fact: CitedFact): string => tellFact(selection.audit, fact);
    const told = [
      ...route.legs.flatMap((leg) => factsOf(leg, ...kinds)).map(tell),
      ...factsOf(store, ...kinds).map((fact) => `${code(store?.name ?? '')}: ${tell(fact)}`),
    ];
    for (const words of distinct(told)) routes.set(words, [...(routes.get(words) ?? []), route]);
  }
  return [...routes].map(([words, on]) => `${words}, on ${refs('RTE', on.slice(0, 1))}${more(on.length - 1)}`);
}

const more = (count: number): string => (count > 0 ? ` and ${count} more` : '');

/** Each control once, however many routes meet it. */
export function controlLedger(selection: Selection): string {
  if (!selection.routes.some(({ facts }) => facts)) return '';
  return blocks(
    '### Controls on these routes, by route function',
    ...GROUPS.map(({ title, kinds, limit }) => {
      const items = controls(selection, kinds);
      return items.length > 0 ? blocks(`**${title}.** ${limit}`, bullets(items)) : `**${title}.** None traced.`;
    }),
  );
}
