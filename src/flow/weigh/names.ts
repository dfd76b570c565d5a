import { memo } from '../../core/index.ts';
import { FeatureSet, stems } from './features.ts';
import { confidenceOf, LIKELY, type QUESTIONS } from './scorer.ts';

type Kind = (typeof QUESTIONS.name)[number];

/** A name's words. The last says what it is, and the others what kind of that. */
export const nameFeatures = (name: string): FeatureSet =>
  new FeatureSet().words('word', name).words('last word', stems(name).at(-1));

export const soundOf = (kind: Kind, name: string): number => confidenceOf(kind, nameFeatures(name));

const soundsLike = (kind: Kind) => memo((name: string): boolean => soundOf(kind, name) >= LIKELY);

export const soundsLikeMemory = soundsLike('memory name');
/** What one interaction is about. */
export const soundsLikeMessage = soundsLike('message name');
/** What a framework hands to every handler. */
export const soundsLikePlumbing = soundsLike('plumbing name');
/** Many interactions that a loop goes through, as against the steps or the pieces of one. */
export const soundsLikeSample = soundsLike('sample name');
