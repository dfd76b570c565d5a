id: conventions
name: Naming conventions
packages: {}
idioms:
  usual-function: [main, run, start, handle, handler, default, get, post, put, patch, delete]
  usual-file: [main, _main, __main__, index, route, __init__, mod, src]
  of-models:
    [ai, agent, agents, assistant, bot, chat, chatbot, completion, completions, inference, llm, llms, lm, model, models, prompt,
     prompts, vlm, anthropic, chatgpt, claude, gemini, gpt, llama, ollama, openai]
