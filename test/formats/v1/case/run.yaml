schemaVersion: 1
name: pal
system: pal
command: node pal.mjs
samples: 1
model: { script: node model.mjs }
judge: { metric: contains }
inputs:
  - { id: tea, sessions: [[I like tea.], [What do I like?]], expect: tea }
  - { id: jazz, sessions: [[I like jazz.], [What do I like?]], expect: jazz }
cuts:
  notes: { cell: M->A, prompt: { from: <notes>, to: </notes> } }
