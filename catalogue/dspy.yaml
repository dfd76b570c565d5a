id: dspy
name: DSPy
reference: https://dspy.ai/api/
packages:
  python: [dspy]
rules:
  - is: model
    match: ['()', forward, aforward, acall]
    on: [Predict, ChainOfThought, ReAct, CodeAct, ProgramOfThought, Refine, BestOfN, MultiChainComparison, LM]
  - { is: tool, match: [ReAct, CodeAct], callback: [1, tools] }
  - { is: tool, match: Tool, callback: 0 }
  - { is: write, match: save, medium: file, key: [0, path], value: this }
  - { is: read, match: load, medium: file, key: [0, path], into: this }
