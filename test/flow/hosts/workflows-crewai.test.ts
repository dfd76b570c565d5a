import { CHAT, code, type Files, pair, py, STATELESS } from '../../support/cells.ts';

const crew = ({ agent = '', task = '', options = '' }) => ({
  'config/agents.yaml': code`
    guide:
      role: Guide
      backstory: You know the city.`,
  ...py`
    from crewai import Agent, Crew, Task
    from crewai.project import CrewBase, agent, crew, task
    from crewai_tools import SerperDevTool

    @CrewBase
    class Guides:
        @agent
        def guide(self):
            return Agent(config=self.agents_config["guide"], ${agent})

        @task
        def advise(self):
            return Task(config=self.tasks_config["advise"], ${task})

        @crew
        def crew(self):
            return Crew(agents=self.agents, tasks=self.tasks, ${options})

    print(Guides().crew().kickoff(inputs={"question": input()}))`,
});

pair('a crew with memory', 'M->A', crew({ options: 'memory=True' }), ['memory=True', 'memory=False'], {
  whole: CHAT,
  cut: STATELESS,
});

pair("a tool of a crew's agent", 'A->S', crew({ agent: 'tools=[SerperDevTool()]' }), ['    @agent\n', ''], {
  whole: ['S->A', 'A->S'],
});

pair('a guardrail on a task', 'attribution', crew({ task: 'guardrail="Name a street."' }), ['guardrail=', 'name=']);

pair('a task that a person reviews', 'attribution', crew({ task: 'human_input=True' }), ['=True', '=False']);

const AGENTS = code`
  guide:
    role: Guide
    backstory: You know the city.
    memory: true
    tools: [search]`;
const TASKS = code`
  advise:
    description: Answer {question}
    expected_output: A street.
    agent: guide
    human_input: true
    output_file: memory/notes.md`;
const YAML = { 'config/agents.yaml': AGENTS, 'config/tasks.yaml': TASKS };
const MAKES_TOOL = '    @tool\n    def search(self):\n        return SerperDevTool()\n\n    @crew\n';
const configured = (agent = '') => ({
  ...YAML,
  'main.py':
    (crew({ agent }) as Files)['main.py']
      ?.replace('crew, task', 'crew, task, tool')
      .replace('    @crew\n', MAKES_TOOL) ?? '',
});

for (const [how, files] of Object.entries({ 'with its Python': configured(), alone: YAML })) {
  pair(`memory in YAML ${how}`, 'M->A', files, ['memory: true', 'memory: false'], { ends: ['memory: true'] });
  pair(`a tool in YAML ${how}`, 'A->S', files, ['tools: [search]', 'tools: []']);
  pair(`a review in YAML ${how}`, 'attribution', files, ['human_input: true', 'human_input: false']);
  pair(`a placeholder in YAML ${how}`, 'S->A', files, ['{question}', how === 'alone' ? 'briefly' : '{topic}']);
}

pair('an argument overrules the YAML', 'M->A', configured('memory=None'), ['memory=None', 'memory=False']);

const reader = configured('memory=False');
pair(
  "a task's output file is read back",
  'A->M',
  { ...reader, 'main.py': reader['main.py'].replace('input()', 'open("memory/notes.md").read() + input()') },
  ['output_file:', 'name:'],
);

const flow = (mark: string, main: string) => py`
    from crewai import LLM
    from crewai.flow.flow import Flow, listen, start
    from crewai.flow.persistence import persist
    from pydantic import BaseModel

    class Talk(BaseModel):
        history: list = []

    ${mark}
    class Chat(Flow[Talk]):
        @start()
        def hear(self):
            self.state.history.append({"role": "user", "content": input()})

        @listen(hear)
        def reply(self):
            answer = LLM(model="gpt-4o").call(self.state.history)
            self.state.history.append({"role": "assistant", "content": answer})
            print(answer)

    chat = Chat()
    while True:
        ${main}`;

pair('a persisted Flow', 'M->A', flow('@persist()', 'Chat().kickoff(inputs={"id": "me"})'), ['@persist()', ''], {
  cut: STATELESS,
});

pair('a Flow that is kicked off again', 'M->A', flow('', 'chat.kickoff()'), ['chat.kickoff', 'Chat().kickoff'], {
  cut: STATELESS,
});
