id: llm
name: LLM
reference: https://llm.datasette.io/en/stable/python-api.html
packages:
  python: [llm]
rules:
  - { is: model, match: [prompt, chain], on: [get_model, get_async_model] }
  - is: history
    match: [get_model.conversation, get_async_model.conversation]
    medium: checkpoint
    volatile: true
programs:
  - command: llm
    except: [--version, --help, aliases, embed, embed-multi, install, keys, logs, models, plugins, similar, templates]
    resumes: [-c, --continue, --cid, --conversation]
