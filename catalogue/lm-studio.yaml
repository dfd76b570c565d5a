id: lm-studio
name: LM Studio
reference: https://lmstudio.ai/docs
packages:
  python: [lmstudio]
  js: ['@lmstudio/sdk']
rules:
  - { is: model, match: [respond, respond_stream, complete, complete_stream, act] }
  - { is: tool, match: act, callback: [1, tools] }
