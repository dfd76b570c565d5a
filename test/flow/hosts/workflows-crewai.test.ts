import { CHAT, code, pair, py, STATELESS } from '../../support/cells.ts';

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
