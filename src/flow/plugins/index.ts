import { claudeAgentSdk } from './claude-agent-sdk.ts';
import { crewai } from './crewai.ts';
import { flask } from './flask.ts';
import { gradio } from './gradio.ts';
import { langgraph } from './langgraph.ts';
import { openai } from './openai.ts';
import type { Plugin } from './plugin.ts';
import { vercelAi } from './vercel-ai.ts';

/** By the id of the library in the catalogue. */
const PLUGINS: Record<string, Plugin> = {
  'claude-agent-sdk': claudeAgentSdk,
  crewai,
  flask,
  gradio,
  langgraph,
  openai,
  'vercel-ai': vercelAi,
};

export const pluginOf = (library: { id: string } | undefined): Plugin => PLUGINS[library?.id ?? ''] ?? {};
