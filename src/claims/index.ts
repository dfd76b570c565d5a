// Finds claims, denials and headlines in prose, and loads the rubrics that ask further questions of it.
// It reads no code.

export { findClaims } from './find.ts';
export { instructionReader } from './instructions/index.ts';
export { patternsFor } from './patterns.ts';
export { findAnswers } from './phrases/index.ts';
export type { Answer } from './phrases/types.ts';
export { type Rubric, readRubric, readSafeguards } from './rubrics/load.ts';
export { standingOf } from './setting.ts';
export { productNames, toPage } from './topic.ts';
export type { Claim, Claims, Passage } from './types.ts';
