export const CHANNELS = ['S->A', 'S->M', 'M->A', 'A->S', 'M->S', 'A->M'] as const;
export const STEPS = ['record', 'outcome', 'attribution', 'revision', 'later_use'] as const;
export const CELLS = [...CHANNELS, ...STEPS] as const;

export type CellId = (typeof CELLS)[number];

/** The cells that need a store which one interaction writes and a later one reads. */
export const MEMORY_CELLS = ['S->M', 'M->A', 'A->M', 'record'] as const;
export const REVISION_CELLS = ['revision', 'later_use'] as const;
