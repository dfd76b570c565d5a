import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { py, TIMEOUT } from '../support/cells.ts';
import { call } from '../support/cli.ts';
import { project } from '../support/project.ts';

const explain = (...args) => call(['explain', ...args]);

describe('halo explain', { timeout: TIMEOUT }, () => {
  const chat = py`
    import os, ollama

    while True:
        text = input("> ")  # ${'\u001b[2J'}
        reply = ollama.generate(model="llama3", prompt=open("history.txt").read() + text)
        open("replies.txt", "a").write(reply["response"])
        if os.getenv("USE_MEMORY"):
            open("history.txt", "a").write(text)`;

  test('prints a route step by step, with what it rests on and its flag', async () => {
    const { stdout, stderr, code } = await explain(project(chat), 'S->M');
    expect({ stderr, code }).toEqual({ stderr: '', code: 0 });
    expect(stdout).toMatch(/^S->M \(input enters memory\): wired\n\nRoute 1 of 1: from input to history\.txt\n/);
    expect(stdout).toContain('Rests on the catalogue: ');
    expect(stdout).toContain('Off by default: needs USE_MEMORY (main.py:7)');
    expect(stdout).toContain('1. main.py:4: Input comes in at `input`\n     4 | text = input("> ")  # \\u001b[2J\n');
    expect(stdout).toMatch(/8 \| open\("history.txt", "a"\).write\(text\)\n$/);
  });

  test('with no route, prints the nearest partial one and where it ends', async () => {
    const { stdout, code } = await explain(project(chat), 'am');
    expect(code).toBe(0);
    expect(stdout).toContain('No route. The nearest partial route:');
    expect(stdout).toContain('Ends here: `replies.txt` is written, but no traced code reads it.');
  });

  test('--catalogue adds a library, and a call known only by its shape says so', async () => {
    const entry = {
      id: 'acme',
      name: 'Acme',
      packages: { python: ['acme'] },
      rules: [{ is: 'model', match: 'chat', input: 'messages' }],
    };
    const file = join(project({ 'acme.json': JSON.stringify(entry) }), 'acme.json');
    const target = project(py`
      import acme
      print(acme.chat(model="big", messages=[{"role": "user", "content": input()}]))`);
    expect((await explain(target, 'S->A')).stdout).toContain('Rests on shape: acme.chat');
    expect((await explain(target, 'S->A', '--catalogue', file)).stdout).toMatch(/Rests on the catalogue: .*Acme/);
  });

  test.each([
    ['M-', /^halo: .*Quote it: 'M->A'.*\n$/],
    ['memory', /^halo: .*The cells are S->A, .*\n$/],
  ])('refuses the cell %s in one line', async (cell, message) => {
    expect(await explain(project(chat), cell)).toMatchObject({
      code: 2,
      stdout: '',
      stderr: expect.stringMatching(message),
    });
  });
});
