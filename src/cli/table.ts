import type { Command } from 'commander';

export function addTable(_program: Command): void {}
