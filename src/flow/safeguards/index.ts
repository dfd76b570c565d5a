import type { Analysis } from '../analysis.ts';
import type { SafeguardFinding } from './types.ts';

export function findSafeguards(_analysis: Analysis): SafeguardFinding[] {
  return [];
}
