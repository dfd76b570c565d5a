import type { Command } from 'commander';

export function addVote(_program: Command): void {}
