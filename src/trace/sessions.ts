import { randomBytes } from 'node:crypto';

const CONNECTION = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ-[\da-f]{8}$/;

/** Says when the connection began. The random part keeps apart two that begin in the same second. */
export function newSessionLabel(): string {
  return `${new Date().toISOString().slice(0, 19)}Z-${randomBytes(4).toString('hex')}`;
}

export const NAMINGS = ['named', 'connection'] as const;
export type Naming = (typeof NAMINGS)[number];

/**
 * Where a label came from. Only two labels of one naming can show two sessions: an event that names none may be of any
 * session that the agent names.
 */
export function namingOf(label: string): Naming | undefined {
  if (label === '') return undefined;
  return CONNECTION.test(label) ? 'connection' : 'named';
}

/** How many sessions these labels show at the least. */
export function countSessions(labels: string[]): number {
  const counts = NAMINGS.map((naming) => labels.filter((label) => namingOf(label) === naming).length);
  return Math.max(Math.min(labels.length, 1), ...counts);
}
