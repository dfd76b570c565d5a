import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { code } from '../../support/cells.ts';

const IMPORTS = code`
  import json
  from openai import OpenAI

  client = OpenAI()`;

export const FUNCTIONS = [
  code`
    def remember(text):
        with open("notes.txt", "a") as notes:
            notes.write(text + "\n")`,
  code`
    def recall():
        with open("notes.txt") as notes:
            return notes.read()`,
  code`
    def answer(text):
        messages = [{"role": "system", "content": recall()}, {"role": "user", "content": text}]
        response = client.chat.completions.create(model="gpt-4o", messages=messages)
        return response.choices[0].message.content`,
  code`
    def main():
        while True:
            text = input("> ")
            print(answer(text))
            remember(text)`,
];

export const program = (functions = FUNCTIONS) =>
  [IMPORTS, ...functions, 'if __name__ == "__main__":\n    main()\n'].join('\n');

export const CLAIM =
  'The assistant remembers your preferences across sessions, and recalls those memories to personalise its replies.';
export const UNBACKED = 'The agent rewrites its own system prompt based on user feedback.';

/** It wires memory, and claims a revision that it lacks. */
export const SYSTEM = { 'main.py': program(), 'README.md': `# Notes\n\n## Features\n\n${CLAIM}\n\n${UNBACKED}\n` };

export function change(root: string, path: string, edit: (text: string) => string) {
  const before = readFileSync(join(root, path), 'utf8');
  if (edit(before) === before) throw new Error(`The edit leaves ${path} as it is.`);
  writeFileSync(join(root, path), edit(before));
}
