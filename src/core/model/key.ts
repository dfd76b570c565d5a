/** The variable from which the client takes its key. */
export function keyVariable(): string {
  return process.env.ANTHROPIC_API_KEY?.trim() ? 'ANTHROPIC_API_KEY' : 'ANTHROPIC_AUTH_TOKEN';
}
