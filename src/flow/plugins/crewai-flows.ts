import { type Class, receiverOf, type Value } from '../../code/index.ts';
import type { Network } from '../graph/network.ts';

function isPersisted({ def }: Class): boolean {
  const marks = [def, ...def.methods].flatMap(({ decorators = [] }) => decorators);
  return marks.some((mark) => {
    const callee = mark.kind === 'call' ? mark.callee : mark;
    return 'name' in callee && callee.name === 'persist';
  });
}

/**
 * The steps of a Flow are parts of one kickoff, and its state starts anew with each object. That state reaches a later
 * kickoff only if it is persisted, or if one object is kicked off again. https://docs.crewai.com/concepts/flows
 */
export function endsWithKickoff({ linker, live }: Network, flow: Class): boolean {
  if (linker.classes.ancestors(flow).some(isPersisted)) return false;
  const made = [...linker.constructs].flatMap(([site, classes]) => (classes.includes(flow) ? site : []));
  if (made.some(({ labels }) => labels.includes('persistence'))) return false;
  const isFlow = (value: Value): boolean =>
    linker.things(value).some((thing) => thing.kind === 'instance' && thing.class === flow);
  const used = new Set<Value>();
  for (const call of live.values()) {
    const receiver = call.op === 'call' && /kickoff|turn|chat/.test(call.inputs[0]?.name ?? '') && receiverOf(call);
    if (!receiver || !isFlow(receiver)) continue;
    const object = linker.firstOrigin(receiver);
    if (!made.includes(object) || object.fn !== call.fn || object.loop !== call.loop || used.has(object)) return false;
    used.add(object);
  }
  return true;
}
