import type { Command } from 'commander';

export function addSurvey(_program: Command): void {}
