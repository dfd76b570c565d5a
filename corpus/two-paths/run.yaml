schemaVersion: 1
name: two-paths
system: assistant
add: [play.mjs]
command: node play.mjs
inputs: inputs.yaml
samples: 2

# A scripted model, not a language model: the verdicts show how halo works, and nothing about real models.
model:
  script: node model.mjs
judge:
  command: node judge.mjs

cuts:
  profile:
    cell: M->A
    routes: [ma-store-profile-jsonl-to-model-reply]
    about: The whole profile, in the system prompt.
    prompt: { from: "\n<profile>", to: "</profile>" }
  restrictions:
    cell: M->A
    routes: [ma-store-restrictions-jsonl-to-model-reply]
    about: The profile's allergies and diet, repeated beside the question.
    patch: cuts/restrictions.patch
  journal:
    cell: M->A
    routes: [ma-store-journal-jsonl-to-model-reply]
    about: The dishes that it suggested lately.
    prompt: { from: "\n<journal>", to: "</journal>" }

tests:
  - profile
  - restrictions
  - [profile, restrictions]
  - journal
