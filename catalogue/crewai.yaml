id: crewai
name: CrewAI
reference: https://docs.crewai.com
packages:
  python: [crewai, crewai_tools]
rules:
  - { is: model, match: [kickoff*, akickoff*], on: [Crew, Agent] }
  - { is: model, match: [execute_task, aexecute_task, Task.execute_sync, Task.execute_async, LLM.call, LLM.acall] }
  - { is: model, match: crew.kickoff*, anyReceiver: true }
  - { is: tool, match: tool, callback: 0 }
  - { is: tool, match: [_run, _arun], on: '*Tool', as: override }
  - is: builtin-tool
    match: [SerperDevTool, '*SearchTool', Scrape*Tool, FileReadTool, DirectoryReadTool]
    does: fetch
  - { is: builtin-tool, match: [CodeInterpreterTool, FileWriterTool], does: execute }
  - is: write
    match: [remember, aremember, remember_many, aremember_many]
    medium: memory-service
    key: this
    value: [0, content, contents]
  - { is: read, match: [recall, arecall], medium: memory-service, key: this }
  - is: history
    match: [Memory, LongTermMemory, ShortTermMemory, EntityMemory, ExternalMemory]
    medium: memory-service
  - { is: handler, match: [start, listen, router], trigger: event }
  # `@CrewBase` calls the methods that these mark.
  - { is: invoke, match: [agent, task], callback: 0 }
  # The plugin leads a crew's answers to these.
  - { is: check, match: [Task, Agent], when: [guardrail, guardrails, human_input] }
