import type { Value } from '../../code/index.ts';
import type { Effects } from '../graph/effects.ts';
import { candidateKinds } from '../graph/shapes.ts';
import { foreignTrail } from '../link/foreign.ts';
import { callFeatures } from '../weigh/calls.ts';
import { confidenceOf } from '../weigh/scorer.ts';
import type { Lines } from './lines.ts';
import { type DeclaredCall, isVouched } from './types.ts';

// The numbers here say how ill a value fits, in lines: a known part two lines off beats a poor fit on the very line.

/** The call that a declared model means. */
export function modelAt(lines: Lines, effects: Effects, word: DeclaredCall): Value | undefined {
  const { linker } = lines.live;
  const asking = effects.reaching('model');
  const sending = effects.reaching('fetch', 'execute');
  const loosely = (misfit: number): number => (isVouched(word) ? misfit : Infinity);
  return lines.pick(word.at, (call) => {
    if (call.op !== 'call' || call.decorates) return Infinity;
    if (effects.of(call, 'model')) return 0;
    const callees = linker.linksAt(call).flatMap(({ how, fn }) => (how === 'call' || how === 'invoke' ? fn : []));
    if (callees.some((fn) => asking.has(fn))) return 0.3;
    if (effects.of(call, 'fetch') || effects.of(call, 'execute') || effects.of(call, 'publish')) return 0.6;
    if (callees.some((fn) => sending.has(fn))) return 0.9;
    if (effects.builtin(call) || effects.of(call, 'send')) return Infinity;
    if (effects.at(call).length > 0 || !candidateKinds(call, linker).includes('model'))
      return call.inputs.length > 1 && !linker.constructs.has(call) ? loosely(3) : loosely(5);
    const misfit = 1.9 - confidenceOf('model', callFeatures(call, linker));
    return call.used && call.inputs[0] && foreignTrail(call.inputs[0], linker) ? misfit : loosely(misfit + 0.5);
  });
}

/** The values that a declared input means: a handler's parameters, or one expression. */
export function inputAt(lines: Lines, effects: Effects, word: DeclaredCall): Value[] {
  const { live } = lines;
  const loosely = (misfit: number): number => (isVouched(word) ? misfit : Infinity);
  const value = lines.pick(word.at, (value) => {
    if (effects.of(value, 'input')) return 0;
    if (value.op === 'param') {
      const isCalled = live.linksTo(value.fn).some(({ how }) => how === 'call');
      const isStep = live.linksTo(value.fn).some(({ site }) => effects.builtin(site));
      const misfit = value.fn.def.line === word.at.line ? 0.4 : 2.2;
      return isStep ? Infinity : isCalled ? loosely(misfit) : misfit;
    }
    if (effects.of(value, 'model') || effects.of(value, 'send')) return Infinity;
    if (candidateKinds(value, live.linker).includes('input')) return 1.5;
    if (value.op === 'call' && value.used && !effects.builtin(value)) return loosely(2.1);
    if (value.op === 'bind' && !value.inputs[0]?.definition && value.inputs[0]?.op !== 'param') return loosely(2.3);
    return value.op === 'member' || value.op === 'element' || value.op === 'read' ? loosely(2.5) : Infinity;
  });
  return value?.op === 'param' ? value.fn.params : value ? [value] : [];
}
