export type RuntimeFacts = Record<string, never>;
