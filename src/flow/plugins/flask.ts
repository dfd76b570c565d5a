import type { Plugin } from './plugin.ts';

export const flask: Plugin = { hasGlobalRequest: true };
