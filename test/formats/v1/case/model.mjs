// A scripted model, which says its prompt back.
import { createInterface } from 'node:readline';

for await (const line of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify({ text: JSON.parse(line).messages[0].text }));
}
