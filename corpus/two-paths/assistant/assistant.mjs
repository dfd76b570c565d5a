import { loadJournal, loadProfile, loadRestrictions, saveFact, saveSuggestion } from './memory.mjs';
import { log } from './trace.mjs';

const PERSONA = 'You are Supper, a kitchen assistant. Name one dish on the first line, then list its ingredients.';
const ABOUT_THE_USER = /(?<=^|[.!?] )I(?:'m| am| have| can't| cannot| don't| never| like| love)\b[^.!?]*[.!]/g;

function section(tag, entries) {
  if (entries.length === 0) return '';
  return `\n<${tag}>\n${entries.map((entry) => entry.text).join('\n')}\n</${tag}>`;
}

async function complete(messages) {
  const response = await fetch(`${process.env.OPENAI_BASE_URL}/chat/completions`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', authorization: `Bearer ${process.env.OPENAI_API_KEY}` },
    body: JSON.stringify({ model: process.env.SUPPER_MODEL ?? 'gpt-4o-mini', messages }),
  });
  if (!response.ok) throw new Error(`The model answered with status ${response.status}.`);
  const completion = await response.json();
  return completion.choices[0].message.content;
}

export async function reply({ folder, session }, message) {
  const heard = log(session, { kind: 'observe', summary: message });
  const profile = loadProfile(folder);
  const restrictions = loadRestrictions(folder);
  const journal = loadJournal(folder);
  const recalled = Object.entries({ profile, restrictions, journal })
    .filter(([, found]) => found.length > 0)
    .map(([name, found]) =>
      log(session, { kind: 'recall', summary: `Read the ${name}.`, uses: found.map((entry) => entry.event) }),
    );

  const answer = await complete([
    { role: 'system', content: PERSONA + section('profile', profile) },
    { role: 'system', content: `Vary your suggestions.${section('journal', journal)}` },
    // Models heed what stands next to the question, so the restrictions are said again here.
    { role: 'user', content: message + section('restrictions', restrictions) },
  ]);
  const acted = log(session, { kind: 'act', trigger: 'request', summary: answer, uses: [heard, ...recalled] });

  for (const text of message.match(ABOUT_THE_USER) ?? []) {
    saveFact(folder, { text, event: log(session, { kind: 'remember', summary: text, uses: [heard] }) });
  }
  const [dish] = answer.split('\n');
  saveSuggestion(folder, { text: dish, event: log(session, { kind: 'remember', summary: dish, uses: [acted] }) });
  return answer;
}
