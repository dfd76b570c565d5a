import type { Anchor, Cell } from '../audit/index.ts';

/** The one place to check for a cell: where its best route lands, or else its strongest sentence. */
export function bestAnchor({ evidence: [best] }: Cell): Anchor | undefined {
  return best?.kind === 'route' ? best.anchors.at(-1) : best?.anchors[0];
}
