id: smolagents
name: smolagents
reference: https://huggingface.co/docs/smolagents
packages:
  python: [smolagents]
rules:
  - { is: model, match: ['*Agent.run', '*Agent.()', '*Model.generate', '*Model.generate_stream', '*Model.()'] }
  - { is: tool, match: tool, callback: 0 }
  - { is: tool, match: forward, on: '*Tool', as: override }
  - { is: builtin-tool, match: ['*SearchTool', VisitWebpageTool, UserInputTool], does: fetch }
  - { is: builtin-tool, match: [PythonInterpreterTool, CodeAgent], does: execute }
  - { is: execute, match: [LocalPythonExecutor.(), evaluate_python_code], code: 0 }
