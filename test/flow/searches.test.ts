import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CrossingFacts } from '../../src/flow/graph/crossings.ts';
import { Edge } from '../../src/flow/graph/graph.ts';
import { Paths } from '../../src/flow/graph/paths.ts';
import { leadingTo } from '../../src/flow/graph/query.ts';
import { Tabulation } from '../../src/flow/graph/tabulation.ts';

const SIZE = 12;
const node = fc.integer({ min: 1, max: SIZE });
const edge = fc.tuple(node, node, fc.constantFrom(...Object.values(Edge)), fc.integer({ min: 1, max: 2 }));
const query = fc.record({ backward: fc.boolean(), stores: fc.boolean(), tests: fc.boolean() });
const cases = fc.record({ edges: fc.array(edge, { minLength: 15, maxLength: 40 }), query, start: node, end: node });

const graphOf = (edges: number[][]) => ({
  size: SIZE,
  facts: new CrossingFacts(),
  isInLargeProject: () => false,
  visit(at: number, backward: boolean, visitor: (node: number, kind: number, label: number) => void) {
    for (const [from = 0, to = 0, kind = 0, label = 0] of edges)
      if ((backward ? to : from) === at) visitor(backward ? from : to, kind, label);
  },
});

test('a search that is confined, ends early, or follows another finds the route that a whole one does', () => {
  const used = new Tabulation(new Paths());
  let found = 0;
  const property = fc.property(cases, ({ edges, query, start, end }) => {
    const graph = graphOf(edges);
    const routes = (tabulation: Tabulation, more = {}) => {
      const search = tabulation.run(graph, [start], { ...query, ...more });
      return search.at(end).map((state) => search.route(state));
    };
    const whole = routes(new Tabulation(new Paths()));
    if (whole.length > 0) found++;
    expect(routes(used, { within: leadingTo(graph, [end], query) })).toEqual(whole);
    expect(routes(used, { nearest: new Set([end]) })[0]).toEqual(whole[0]);
  });
  fc.assert(property, { seed: 7, numRuns: 400 });
  expect(found).toBeGreaterThan(100);
});

test('a search says where it ran out of steps, and only if it did', () => {
  const chain = graphOf([1, 2, 3].map((from) => [from, from + 1, Edge.keep]));
  const tabulation = new Tabulation(new Paths());
  const within = (steps: number) => ({ budget: { steps, hides: [] } });
  expect(tabulation.run(chain, [1], within(2)).exhausted?.node).toBe(3);
  expect(tabulation.run(chain, [1], within(4)).exhausted).toBeUndefined();
});
