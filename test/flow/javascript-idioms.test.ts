import { CHAT, code, type Files, NOTES, pair, STATELESS, ts } from '../support/cells.ts';

const ASK = "import { complete } from './llm.js';";
const tsx = (strings: TemplateStringsArray): Files => ({ 'App.tsx': `${ASK}\n${code(strings)}` });

/** Each program hands what it takes in to `answer`. */
const INPUTS: Record<string, string> = {
  'a field of a page': `const box = document.getElementById('q');
    document.getElementById('go').onclick = () => answer(box.value);`,
  'a form': `const form = document.forms[0];
    form.addEventListener('submit', () => answer(new FormData(form).get('q')));`,
  jQuery: "$('#go').on('click', () => answer($('#q').val()));",
  'a React ref': `import { useRef } from 'react';
    export default function App() {
      const box = useRef(null);
      return <form onSubmit={() => answer(box.current.value)}><input ref={box} /></form>;
    }`,
  'a setter that is handed to a field': `import { useState } from 'react';
    import { Button, TextInput } from 'react-native';
    export default function App() {
      const [text, setText] = useState('');
      return <><TextInput onChangeText={setText} /><Button onPress={() => answer(text)} /></>;
    }`,
  'a function from a context': `import { createContext, useContext } from 'react';
    const Chat = createContext(null);
    function Box() {
      const { send } = useContext(Chat);
      return <input onChange={(event) => send(event.target.value)} />;
    }
    export default () => <Chat.Provider value={{ send: (text) => answer(text) }}><Box /></Chat.Provider>;`,
  'a mutation': `import { useMutation } from '@tanstack/react-query';
    export default function App() {
      const { mutate } = useMutation({ mutationFn: (text) => answer(text) });
      return <input onChange={(event) => mutate(event.target.value)} />;
    }`,
  'arguments from the process module': "import { argv } from 'node:process';\nanswer(argv[2]);",
  'prompt-sync': "const read = require('prompt-sync')();\nanswer(read('> '));",
  'a chained Express route': `import express from 'express';
    express().route('/chat').post((req) => answer(req.body.text));`,
  'a Fastify plug-in': `import Fastify from 'fastify';
    Fastify().register(async (api) => { api.post('/chat', (request) => answer(request.body.text)); });`,
  'an Azure function': `import { app } from '@azure/functions';
    app.http('chat', { handler: async (request) => answer(await request.text()) });`,
  'a Kafka consumer': `import { Kafka } from 'kafkajs';
    new Kafka({}).consumer({}).run({ eachMessage: ({ message }) => answer(message.value) });`,
  'an editor prompt': "import { window } from 'vscode';\nanswer(await window.showInputBox());",
};

for (const [name, program] of Object.entries(INPUTS)) {
  const files = { 'main.tsx': `${ASK}\nconst answer = (words) => complete(words);\n${program}` };
  pair(`input from ${name}`, 'S->A', files, ['complete(words)', "complete('Hello')"], { whole: STATELESS, cut: [] });
}

/** Each program defines `ask`. */
const MODELS: Record<string, string> = {
  Genkit: "import { genkit } from 'genkit';\nconst ask = async (text) => (await genkit({}).generate(text)).text;",
  'Workers AI': `import { env } from 'cloudflare:workers';
    const ask = (prompt) => env.AI.run('@cf/meta/llama-3-8b-instruct', { prompt });`,
  'a task queue': `import PQueue from 'p-queue';\n${ASK}
    const jobs = new PQueue();
    const ask = (text) => jobs.add(() => complete(text));`,
  'an arrow function that resolves a promise': `import { streamText } from 'ai';
    const ask = (prompt) => new Promise((resolve) => {
      streamText({ model: 'openai/gpt-4o', prompt, onFinish: ({ text }) => resolve(text) });
    });`,
};

for (const [name, program] of Object.entries(MODELS)) {
  const files = ts`
    import { appendFileSync, readFileSync } from 'node:fs';
    import { terminal } from './terminal.js';
    ${program}
    while (true) {
      const line = await terminal.question('> ');
      const reply = await ask(readFileSync('history.txt', 'utf8') + line);
      appendFileSync('history.txt', line + reply);
    }`;
  pair(`a reply through ${name}`, 'A->M', files, ['line + reply', 'line'], { whole: CHAT, cut: NOTES });
}

/** Each program defines `save` and `load`. The edit has `load` read something else. */
const STORES: Record<string, [program: string, from: string, to: string]> = {
  'Knex tables': [
    `const db = require('knex')({});
    const save = (text) => db('notes').insert({ text });
    const load = () => db('notes').orderBy('id');`,
    "db('notes').orderBy",
    "db('manuals').orderBy",
  ],
  'Postgres.js': [
    `import postgres from 'postgres';
    const sql = postgres();
    const save = (text) => sql\`insert into notes values (\${text})\`;
    const load = () => sql\`select text from notes\`;`,
    'from notes',
    'from manuals',
  ],
  'an SQLite transaction': [
    `import Database from 'better-sqlite3';
    const db = new Database('app.db');
    const save = db.transaction((text) => db.prepare('insert into notes values (?)').run(text));
    const load = () => db.prepare('select text from notes').all();`,
    'from notes',
    'from manuals',
  ],
  'a relation of a generated Prisma client': [
    `import { PrismaClient } from './generated/prisma/client.js';
    const db = new PrismaClient();
    const save = (text) => db.note.create({ data: { text } });
    const load = () => db.person.findFirst({ include: { notes: true } });`,
    'notes: true',
    'notes: false',
  ],
  'a Mongoose document that is found and saved': [
    `import mongoose from 'mongoose';
    const Diary = mongoose.model('Diary');
    const Manual = mongoose.model('Manual');
    async function save(text) {
      const diary = await Diary.findOne({});
      diary.notes.push(text);
      await diary.save();
    }
    const load = () => Diary.find();`,
    'Diary.find()',
    'Manual.find()',
  ],
  'Workers KV': [
    `import { env } from 'cloudflare:workers';
    const save = (text) => env.NOTES.put('latest', text);
    const load = () => env.NOTES.get('latest');`,
    'NOTES.get',
    'MANUALS.get',
  ],
  globalThis: [
    'const save = (text) => globalThis.notes.push(text);\nconst load = () => globalThis.notes;',
    '() => globalThis.notes',
    '() => globalThis.manuals',
  ],
  'a Pinia store': [
    `import { defineStore } from 'pinia';
    const useNotes = defineStore('notes', {
      state: () => ({ notes: [], manuals: [] }),
      getters: { known: (state) => state.notes },
      actions: { add(text) { this.notes.push(text); } },
    });
    const save = (text) => useNotes().add(text);
    const load = () => useNotes().known;`,
    'state.notes',
    'state.manuals',
  ],
};

for (const [name, [program, from, to]] of Object.entries(STORES)) {
  const files = ts`
    ${ASK}
    import { terminal } from './terminal.js';
    ${program}
    while (true) {
      const line = await terminal.question('> ');
      console.log(await complete(JSON.stringify(await load()) + line));
      await save(line);
    }`;
  pair(`memory in ${name}`, 'M->A', files, [from, to], { whole: NOTES, cut: STATELESS });
}

pair(
  'a Zustand store, whose draft is no memory',
  'M->A',
  tsx`
    import { create } from 'zustand';
    import { persist } from 'zustand/middleware';

    const useChatStore = create<Chat>()(persist((set, get) => ({
      lines: [],
      text: '',
      type: (text) => set({ text }),
      add: (line) => set((state) => ({ lines: [...state.lines, line] })),
    }), { name: 'chat' }));

    export default function App() {
      const { add, type } = useChatStore();
      const lines = useChatStore((state) => state.lines);
      const text = useChatStore((state) => state.text);
      async function send() {
        add(text);
        add(await complete(lines.join() + text));
      }
      return <form onSubmit={() => send()}>{lines}<input onChange={(event) => type(event.target.value)} /></form>;
    }`,
  ['lines.join() + text', 'text'],
  { whole: CHAT, cut: STATELESS },
);

pair(
  'the state of a class component',
  'M->A',
  tsx`
    import { Component } from 'react';

    export default class App extends Component {
      state = { lines: [], text: '' };
      send = async () => {
        const reply = await complete(this.state.lines.join() + this.state.text);
        this.setState({ lines: [...this.state.lines, this.state.text, reply] });
      };
      render() {
        return <input onBlur={this.send} onChange={(event) => this.setState({ text: event.target.value })} />;
      }
    }`,
  ['this.state.lines.join() + ', ''],
  { whole: CHAT, cut: STATELESS },
);

pair(
  'an Express session',
  'M->A',
  ts`
    import express from 'express';
    import { complete } from './llm.js';

    express().post('/chat', async (req, res) => {
      res.send(await complete(req.session.notes.join() + req.body.text));
      req.session.notes.push(req.body.text);
    });`,
  ['req.session.notes.join()', 'req.session.language'],
  { whole: NOTES, cut: STATELESS },
);

pair(
  'a field and a listener in a Vue template',
  'M->A',
  {
    'Chat.vue': code`
      <template>
        <input v-model.trim="text" @keyup.enter="send()" />
      </template>
      <script setup>
      import { ref } from 'vue';
      import { complete } from './llm.js';

      const text = ref('');
      const lines = ref([]);
      async function send() {
        lines.value.push(text.value);
        lines.value.push(await complete(lines.value.join()));
      }
      </script>`,
  },
  ['lines.value.join()', 'text.value'],
  { whole: CHAT, cut: STATELESS },
);

pair(
  'a bound field in Svelte markup',
  'S->A',
  {
    'Chat.svelte': code`
      <script>
        import { complete } from './llm.js';

        let text = '';
        let reply = '';
        async function send() {
          reply = await complete(text);
        }
      </script>
      <input bind:value={text} />
      <button on:click={() => send()}>{reply}</button>`,
  },
  ['<input bind:value={text} />', '<!-- <input bind:value={text} /> -->'],
  { whole: STATELESS, cut: [], ends: ['<input bind', 'completions.create'] },
);
