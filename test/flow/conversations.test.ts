import { CHAT, code, NOTES, pair, py, STATELESS, ts } from '../support/cells.ts';

pair(
  'a voice loop that listens through an unknown library',
  'M->A',
  py`
    from llm import complete
    from earshot import Microphone

    mic = Microphone()
    history = []
    while True:
        history.append(mic.listen())
        history.append(complete("\n".join(history)))`,
  ['while True:', 'while True:\n    history = []'],
  { whole: CHAT, cut: STATELESS },
);

pair(
  'a client that goes on from a kept message id',
  'M->A',
  ts`
    import { ChatGPTAPI } from 'chatgpt';
    import { Client } from 'whatsapp-web.js';

    const api = new ChatGPTAPI({ apiKey: 'key' });
    const last = {};
    new Client().on('message', async (message) => {
      const parent = last[message.from];
      const answer = await api.sendMessage(message.body, { parentMessageId: parent });
      last[message.from] = answer.id;
      message.reply(answer.text);
    });`,
  ['last[message.from];', "(await api.sendMessage('Be brief.')).id;"],
  { whole: CHAT, cut: STATELESS },
);

pair(
  'a message id that goes round a loop',
  'M->A',
  ts`
    import { ChatGPTAPI } from 'chatgpt';
    import { terminal } from './terminal.js';

    const api = new ChatGPTAPI({ apiKey: 'key' });
    let parentMessageId;
    while (true) {
      const answer = await api.sendMessage(await terminal.question('> '), { parentMessageId });
      parentMessageId = answer.id;
      console.log(answer.text);
    }`,
  ['parentMessageId = answer.id;', ''],
  { whole: CHAT, cut: STATELESS },
);

pair(
  'a reply that is the seed of a reduce',
  'record',
  ts`
    import { complete } from './llm.js';
    import { terminal } from './terminal.js';

    const history = [];
    while (true) {
      history.push(await terminal.question('> '));
      const reply = await complete(history.join('\n'));
      history.push(['*', '#'].reduce((text, mark) => text.replaceAll(mark, ''), reply));
    }`,
  ["''), reply)", "''), 'Done.')"],
  { whole: CHAT, cut: NOTES },
);

pair(
  'an agent executor with a search tool',
  'A->S',
  ts`
    import { initializeAgentExecutorWithOptions } from 'langchain/agents';
    import { OpenAI } from 'langchain/llms/openai';
    import { SerpAPI } from 'langchain/tools';
    import { terminal } from './terminal.js';

    const executor = await initializeAgentExecutorWithOptions([new SerpAPI()], new OpenAI());
    console.log(await executor.call({ input: await terminal.question('> ') }));`,
  ['[new SerpAPI()]', '[]'],
  { cut: STATELESS },
);

pair(
  'a reply inside a raw string, in a Swift file that is not the first',
  'record',
  {
    'Colours.swift': 'let accent = "#3380FF"\n',
    'main.swift': code`
      import FoundationModels

      var history: [String] = []
      while let line = readLine() {
          history.append(line)
          let reply = try await LanguageModelSession().respond(to: history.joined())
          history.append(#"said "\#(reply.content)" \d"#)
      }`,
  },
  ['\\#(reply', '\\(reply'],
);
