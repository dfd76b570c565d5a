import { code } from '../support/cells.ts';

export const CHAT = code`
  from openai import OpenAI

  client = OpenAI()

  def main():
      text = input()
      with open("notes.txt", "a") as notes:
          notes.write(text)
      earlier = open("notes.txt").read()
      reply = client.chat.completions.create(model="gpt-4o", messages=[{"role": "user", "content": earlier + text}])
      print(reply.choices[0].message.content)

  if __name__ == "__main__":
      main()`;

export const README = '# Notes\n\nAn AI assistant. It remembers your preferences across sessions.\n';

/** Long strings make a system large enough for the cache or for threads, and cost almost nothing to parse. */
function padding(files: number, characters: number) {
  const text = (at: number) =>
    `value = ${at}\ntext = '''${`${'word '.repeat(19)}\n`.repeat(characters / files / 96)}'''\n`;
  return Object.fromEntries(Array.from({ length: files }, (_, at) => [`part_${at}.py`, text(at)]));
}

export const system = (characters: number) => ({ 'main.py': CHAT, 'README.md': README, ...padding(4, characters) });

export const reasons = ({ coverage }) => Object.fromEntries(coverage.skipped.map(({ path, reason }) => [path, reason]));
