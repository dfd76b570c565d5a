import { join } from 'node:path';
import { openReview } from '../../../src/audit/review/index.ts';
import { audit } from '../../../src/index.ts';
import { code } from '../../support/cells.ts';
import { project } from '../../support/project.ts';

export const LLM = code`
  from openai import OpenAI

  def complete(text):
      response = OpenAI().chat.completions.create(model="gpt-4o", messages=[{"role": "user", "content": text}])
      return response.choices[0].message.content`;

export const PAL = {
  'llm.py': LLM,
  'main.py': code`
    from llm import complete

    def main():
        question = input("> ")
        notes = open("notes.txt").read()
        answer = complete(notes + question)
        open("notes.txt", "a").write(question)
        open("diary.txt", "a").write(answer)
        print(answer)

    main()`,
  'README.md':
    '# Pal\n\nPal recalls what you told it in earlier sessions when it answers.\n\nPal holds each guess up\nagainst what happened.\n',
};

export const reviewFile = (decisions) =>
  join(project({ 'pal.review.json': JSON.stringify({ schemaVersion: 1, decisions }) }), 'pal.review.json');
export const read = (files, decisions?) => audit(project(files), decisions && { review: reviewFile(decisions) });
export const apply = async (stored, decisions, files?) =>
  (await openReview(reviewFile(decisions))).apply(stored, files);
export const cellOf = (result, id) => result.cells.find((cell) => cell.id === id);
export const routes = (result, id) => cellOf(result, id).evidence.filter(({ kind }) => kind === 'route');
export const states = (result) => result.userReview.decisions.map(({ state }) => state);
export const on = (verdict, cell, { id, anchors }) => ({
  verdict,
  cell,
  evidence: id,
  reason: 'I read it.',
  quotes: anchors.map(({ quote }) => quote),
});
export const overrule = (cell, reason = 'It never happens.') => ({ verdict: 'reject', cell, reason });
export const notMemory = (store) => ({ verdict: 'not-memory', store, reason: 'Only a cache.' });
export const add = (cell, ...anchors) => ({ verdict: 'add', cell, reason: 'It is there.', anchors });
export const GUESS = { path: 'README.md', quote: 'Pal holds each guess up against what happened.' };

/** One store reaches five model calls, which is one more than a cell lists. */
export const FIVE = {
  'llm.py': LLM,
  'main.py': `from llm import complete\nopen("notes.txt", "a").write(input())\n${[...'abcde']
    .map((name) => `def ask_${name}():\n    print(complete(open("notes.txt").read() + input()))\nask_${name}()\n`)
    .join('')}`,
};
