import { expect, test } from 'vitest';
import { auditFiles, code, type Files, pair, TIMEOUT, ts } from '../support/cells.ts';

function chat(state: string, setup: string, read: string, write: string): Files {
  const main = code`
    import { createRoot } from 'react-dom/client';
    import { complete } from './llm.js';
    import * as state from './state.js';

    function Chat() {
      ${setup}
      async function ask(event) {
        const question = event.target.value;
        alert(await complete(${read}.join() + question));
        ${write};
      }
      return <input onChange={ask} />;
    }

    createRoot(document.body).render(<Chat />);`;
  return { 'package.json': ts``['package.json'], 'main.tsx': main, 'state.ts': state };
}

const SLICES = code`
  import { create } from 'zustand';
  import { devtools } from 'zustand/middleware';

  const talk = (set, get) => ({ lines: [], note: (line) => set({ lines: [...get().lines, line] }) });
  const look = (set) => ({ titles: [], name: (title) => set((now) => ({ titles: [...now.titles, title] })) });

  export const useTalk = create()(devtools((...all) => ({ ...talk(...all), ...look(...all) })));`;

const zustand = chat(
  SLICES,
  'const lines = state.useTalk((now) => now.lines);',
  'lines',
  'state.useTalk.getState().note(question)',
);

pair('Zustand, slices behind middleware', 'M->A', zustand, ['.note(question)', '.name(question)']);

test('a field of a container is a store, under the name of both', { timeout: TIMEOUT }, async () => {
  expect((await auditFiles(zustand)).stores.map(({ name }) => name)).toEqual(['useTalk.lines']);
});

const REDUX = code`
  import { configureStore, createSlice } from '@reduxjs/toolkit';
  import { useSelector } from 'react-redux';

  const talk = createSlice({
    name: 'talk',
    initialState: { lines: [], titles: [] },
    reducers: {
      note(state, action) { state.lines.push(action.payload); },
      name: (state, action) => ({ ...state, titles: [...state.titles, action.payload] }),
    },
  });

  export const { note, name } = talk.actions;
  export const store = configureStore({ reducer: { talk: talk.reducer } });
  export const useChosen = useSelector.withTypes();`;

pair(
  'Redux Toolkit, a reducer that changes its draft',
  'M->A',
  chat(REDUX, '', 'state.store.getState().talk.lines', 'state.store.dispatch(state.note(question))'),
  ['state.note(', 'state.name('],
);

pair(
  'Redux Toolkit, a reducer that gives a new state',
  'M->A',
  chat(
    REDUX,
    'const titles = state.useChosen((all) => all.talk.titles);',
    'titles',
    'state.store.dispatch(state.name(question))',
  ),
  ['state.name(', 'state.note('],
);

const JOTAI = code`
  import { atom } from 'jotai';

  export { useAtom, useSetAtom } from 'jotai';
  export const lines = atom([]);
  export const titles = atom([]);`;

pair(
  'Jotai, an atom that one hook reads and another sets',
  'M->A',
  chat(
    JOTAI,
    'const [lines] = state.useAtom(state.lines); const set = state.useSetAtom(state.lines);',
    'lines',
    'set((earlier) => [...earlier, question])',
  ),
  ['useSetAtom(state.lines)', 'useSetAtom(state.titles)'],
);

const SVELTE = code`
  import { writable } from 'svelte/store';

  export const lines = writable([]);
  export const titles = writable([]);`;

for (const write of ['lines.update((earlier) => [...earlier, question])', '$lines = [...$lines, question]']) {
  pair(
    `Svelte, ${write}`,
    'M->A',
    {
      'state.js': SVELTE,
      'Chat.svelte': code`
        <script>
          import { complete } from './llm.js';
          import { lines, titles } from './state.js';

          let question = '';
          async function ask() {
            alert(await complete($lines.join() + question));
            ${write};
          }
        </script>

        <input bind:value={question} />
        <button on:click={ask}>Ask</button>`,
    },
    ['$lines.join()', '$titles.join()'],
  );
}

const PINIA = code`
  import { defineStore } from 'pinia';
  import { ref } from 'vue';

  export const useTalk = defineStore('talk', () => {
    const lines = ref([]);
    const titles = ref([]);
    const note = (line) => lines.value.push(line);
    return { lines, titles, note };
  });`;

pair(
  'Pinia, a setup function',
  'M->A',
  chat(PINIA, 'const talk = state.useTalk();', 'talk.lines', 'talk.note(question)'),
  ['talk.lines', 'talk.titles'],
);

pair(
  'Nano Stores, an atom',
  'M->A',
  chat(
    "import { atom } from 'nanostores'; export const lines = atom([]); export const titles = atom([]);",
    '',
    'state.lines.get()',
    'state.lines.set([...state.lines.get(), question])',
  ),
  ['state.lines.get().join', 'state.titles.get().join'],
);
