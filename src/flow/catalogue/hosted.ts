import { TRIGGERS } from '../../code/index.ts';

/**
 * The rules that every host has, for the acts to which its configuration is lowered. An act states its own medium,
 * role and so on, which replace those given here.
 */
export const HOST_RULES = [
  { is: 'input', match: 'input', from: 'user', prompt: 'prompt' },
  { is: 'model', match: 'model', input: 'input' },
  { is: 'read', match: 'read', medium: 'file', key: 'key' },
  { is: 'write', match: 'write', medium: 'file', key: 'key', value: 'value' },
  { is: 'builtin-tool', match: 'tool', does: 'fetch' },
  { is: 'fetch', match: 'fetch', url: 'url' },
  { is: 'execute', match: 'execute', code: 'code', stdin: 'stdin' },
  { is: 'send', match: 'send', value: 'value' },
  { is: 'check', match: 'check' },
  { is: 'sql', match: 'sql', statement: 'statement' },
  { is: 'pass', match: 'step', value: 'value' },
  ...TRIGGERS.map((trigger) => ({ is: 'handler', match: trigger, trigger, callback: 0 })),
];
