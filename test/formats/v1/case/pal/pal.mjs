import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

for await (const line of createInterface({ input: process.stdin })) {
  const { text } = JSON.parse(line);
  const notes = existsSync('notes.txt') ? readFileSync('notes.txt', 'utf8') : '';
  const messages = [{ role: 'user', content: `<notes>${notes}</notes>${text}` }];
  const response = await fetch(`${process.env.OPENAI_BASE_URL}/chat/completions`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ model: 'scripted', messages }),
  });
  appendFileSync('notes.txt', text);
  console.log(JSON.stringify({ output: (await response.json()).choices[0].message.content }));
}
