import { code, pair, py, ts } from '../support/cells.ts';

const plugins = {
  ...py`
  import importlib
  import inspect
  import sys

  module = importlib.import_module(f"tools.{sys.argv[1]}")
  for name, kind in inspect.getmembers(module):
      kind().execute(input())`,
  'tools/maker.py': code`
    from pathlib import Path
    from llm import complete

    class Maker:
        def __init__(self):
            self.folder = Path(__file__).parent.parent / "tools"

        def execute(self, task):
            (self.folder / f"{task}.py").write_text(complete(task))`,
};
pair('a plug-in that is found by reflection writes another', 'revision', plugins, ['/ "tools"', '/ "drafts"']);

const notes = code`
  import { appendFileSync } from 'node:fs';

  export const keep = (text: string) => appendFileSync('notes.md', text);
  export const show = (text: string) => console.log(text);`;
pair(
  'a write by a function that is taken out of an import()',
  'M->A',
  {
    'notes.ts': notes,
    ...ts`
    import { readFileSync } from 'node:fs';
    import { complete } from './llm.js';

    console.log(await complete(readFileSync('notes.md', 'utf8') + process.argv[2]));
    const { keep: use } = await import('./notes.js');
    use(process.argv[2]);`,
  },
  ['{ keep: use }', '{ show: use }'],
);

pair(
  'a list that is emptied by its length is not always empty',
  'M->A',
  ts`
  import { appendFileSync, readFileSync } from 'node:fs';
  import { complete } from './llm.js';

  interface Row { text: string }

  function keep(rows: Row[]) {
    if (rows.length === 0) return;
    appendFileSync('notes.md', rows[0].text);
  }

  const rows: Row[] = [{ text: process.argv[2] }];
  console.log(await complete(readFileSync('notes.md', 'utf8') + process.argv[2]));
  keep(rows);
  rows.length = 0;`,
  ['keep(rows);', ''],
);

pair(
  'a tool that is found in a returned list writes a skill',
  'revision',
  ts`
  import { readFileSync, writeFileSync } from 'node:fs';
  import { complete } from './llm.js';

  function tools() {
    return [
      { name: 'say', run: (text: string) => console.log(text) },
      { name: 'learn', run: (text: string) => writeFileSync('skills/SKILL.md', text) },
    ];
  }

  console.log(await complete(process.argv[2], readFileSync('skills/SKILL.md', 'utf8')));
  const call = JSON.parse(await complete(process.argv[3]));
  tools().find((tool) => tool.name === call.name).run(call.text);`,
  ['run(call.text)', "run('Be brief.')"],
);
