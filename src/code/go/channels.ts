/** Channels, as calls of built-ins that no source can spell. The catalogue gives them their meaning. */
import { callOf, variable } from '../build.ts';
import type { Expr, Lines } from '../ir.ts';

const builtin = (at: Lines, name: string, ...values: Expr[]): Expr => callOf(at, variable(at, name), ...values);

/** All that is ever sent on the channel, taken without waiting. */
export const contentOf = (at: Lines, channel: Expr): Expr => builtin(at, '$channelState', channel);

/** A new channel stands for its content, since `range` over a channel cannot always be told from that over a slice. */
export const newChannel = (at: Lines): Expr => contentOf(at, builtin(at, 'chan'));

export const send = (at: Lines, channel: Expr, value: Expr): Expr => builtin(at, '$send', channel, value);

export const receive = (at: Lines, channel: Expr): Expr => builtin(at, '$receive', channel);
