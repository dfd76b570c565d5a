/** Where each provider takes its own key. */
const PROVIDERS: Record<string, string> = {
  ANTHROPIC_API_KEY: 'https://api.anthropic.com',
  ANTHROPIC_AUTH_TOKEN: 'https://api.anthropic.com',
  DEEPSEEK_API_KEY: 'https://api.deepseek.com',
  GEMINI_API_KEY: 'https://generativelanguage.googleapis.com',
  GOOGLE_API_KEY: 'https://generativelanguage.googleapis.com',
  GOOGLE_GENERATIVE_AI_API_KEY: 'https://generativelanguage.googleapis.com',
  GROQ_API_KEY: 'https://api.groq.com',
  MISTRAL_API_KEY: 'https://api.mistral.ai',
  OPENAI_API_KEY: 'https://api.openai.com',
  OPENROUTER_API_KEY: 'https://openrouter.ai',
  XAI_API_KEY: 'https://api.x.ai',
};

/** The path counts, since a gateway tells its customers apart by it. */
export function isUnder(address: string, base: string): boolean {
  if (!URL.canParse(address) || !URL.canParse(base)) return false;
  const [asked, named] = [new URL(address), new URL(base)];
  const path = named.pathname.replace(/(\/v1)?\/*$/, '');
  return asked.origin === named.origin && (asked.pathname === path || asked.pathname.startsWith(`${path}/`));
}

/** A key's own addresses: its provider's, and the one that the user has set beside it, as `OPENAI_BASE_URL`. */
function homesOf(variable: string): string[] {
  const prefix = /^(\w+?)_(API_KEY|AUTH_TOKEN|KEY|TOKEN)$/.exec(variable)?.[1];
  const named = prefix ? [process.env[`${prefix}_BASE_URL`], process.env[`${prefix}_API_BASE`]] : [];
  return [PROVIDERS[variable], ...named].filter((home) => typeof home === 'string');
}

/** What the user must allow before halo calls this address with the key in this variable. */
export function neededToCall(address: string, variable?: string): string[] {
  const isHomeOf = (name: string): boolean => homesOf(name).some((home) => isUnder(address, home));
  if (variable) return isHomeOf(variable) ? [] : [variable, address];
  return Object.keys(PROVIDERS).some(isHomeOf) ? [] : [address];
}
