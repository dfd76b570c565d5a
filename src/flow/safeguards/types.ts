export type SafeguardFinding = Record<string, never>;
