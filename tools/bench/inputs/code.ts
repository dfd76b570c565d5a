const method = (at: number): string => `
    def task_${at}(self, text):
        earlier = open("notes_${at % 7}.txt").read()
        prompt = "Task ${at}: " + earlier + text
        reply = self.ask(prompt)
        with open("notes_${at % 7}.txt", "a") as notes:
            notes.write(reply)
        print(reply)
        return reply
`;

/** One Python file whose methods each use a model's wrapper and a store, so that all of it is on some route. */
export function longFile(lines: number): string {
  const tasks = Array.from({ length: lines / 10 }, (_, at) => at);
  return `from openai import OpenAI

class Assistant:
    def ask(self, prompt):
        reply = OpenAI().chat.completions.create(model="gpt-4o", messages=[{"role": "user", "content": prompt}])
        return reply.choices[0].message.content
${tasks.map(method).join('')}
if __name__ == "__main__":
    assistant = Assistant()
${tasks.map((at) => `    assistant.task_${at}(input())\n`).join('')}`;
}
