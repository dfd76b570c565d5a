import { appendFile } from 'node:fs/promises';

const MEMORY_FILE = 'memory.jsonl';

export async function remember(request: string, draft: string): Promise<void> {
  await appendFile(MEMORY_FILE, `${JSON.stringify({ request, draft })}\n`);
}
