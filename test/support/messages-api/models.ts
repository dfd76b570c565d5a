import type { ModelInfo } from '@anthropic-ai/sdk/resources/models';

export interface Limits {
  max_input_tokens: number;
  max_tokens: number;
}

export type Models = string[] | Record<string, Partial<Limits>>;

export function modelTable(models: Models = ['claude-opus-5-6', 'claude-sonnet-5-6', 'claude-haiku-5-5']) {
  const entries = Array.isArray(models) ? models.map((id) => [id, {}] as const) : Object.entries(models);
  return new Map<string, Limits>(
    entries.map(([id, limits]) => [id, { max_input_tokens: 200_000, max_tokens: 64_000, ...limits }]),
  );
}

export function modelInfo(id: string, limits: Limits, can: { batch: boolean; structured: boolean }): ModelInfo {
  const yes = { supported: true };
  const no = { supported: false };
  return {
    type: 'model',
    id,
    display_name: id,
    created_at: '2026-01-01T00:00:00Z',
    deprecated_at: null,
    retires_at: null,
    lifecycle: 'active',
    line: (['haiku', 'sonnet', 'opus'] as const).find((line) => id.includes(line)) ?? null,
    ...limits,
    capabilities: {
      async_tools: no,
      batch: { supported: can.batch },
      citations: no,
      code_execution: no,
      context_management: {
        ...no,
        clear_thinking_20251015: null,
        clear_tool_uses_20250919: null,
        compact_20260112: null,
      },
      effort: { ...yes, low: yes, medium: yes, high: yes, xhigh: yes, max: yes },
      image_input: no,
      pdf_input: no,
      server_tools: { ...no, code_execution: no, web_search: no },
      structured_outputs: { supported: can.structured },
      thinking: { ...yes, types: { adaptive: yes, between_tools: no, disabled: yes, enabled: yes } },
    },
  };
}
