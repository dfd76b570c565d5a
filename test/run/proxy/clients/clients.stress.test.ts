import { execFile, spawnSync } from 'node:child_process';
import { readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { beforeAll, describe, expect, test } from 'vitest';
import type { ArmRecord } from '../../../../src/run/types.ts';
import { python } from '../../../support/python.ts';
import { answering, commanded, linesIn, smallCase } from '../../runner-support.ts';
import { providers, TOKENS } from './providers.ts';

const KEY = 'made-up-upstream-key';
const PACKAGES = realpathSync(new URL('../../../../node_modules', import.meta.url));
const OWN = ['chat', 'responses', 'claude', 'gemini'];

async function pythonClients(): Promise<string> {
  const interpreter = await python(['anthropic==2.25.0', 'google-genai==3.12.0', 'openai==3.77.0']);
  // A play cannot write to the environment, so each would compile the packages again.
  const warm = 'import anthropic, google.genai, openai.resources, anthropic.resources';
  await promisify(execFile)(interpreter, ['-c', warm], { env: { ...process.env, PYTHONDONTWRITEBYTECODE: '' } });
  return interpreter;
}

const LANGUAGES = [
  { app: 'app.mjs', clients: [...OWN, ...OWN.map((name) => `vercel-${name}`)], find: async () => process.execPath },
  { app: 'app.py', clients: OWN, find: pythonClients, skip: !process.env.CI && spawnSync('python3', ['-V']).error },
];

for (const { app, clients, find, skip } of LANGUAGES) {
  describe.skipIf(skip)(`the real clients in ${app}`, () => {
    const turns = clients.flatMap((client) => [`${client} whole`, `${client} streamed`]);
    let interpreter = '';
    beforeAll(async () => {
      interpreter = await find();
    });

    async function play(model: object, flags: string[] = []) {
      const root = smallCase(
        {
          command: [interpreter, app],
          env: { PACKAGES },
          mounts: [PACKAGES],
          inputs: [{ id: 'a', sessions: [turns] }],
          cuts: { memory: { prompt: { from: '<m>', to: '</m>' } } },
          model,
        },
        {
          [`system/${app}`]: readFileSync(new URL(app, import.meta.url)),
          'case/model.mjs': answering(
            '({ system, messages, tools }) => ({ text: [system, messages[0].text, tools].join(" | ") })',
          ),
        },
      );
      const allowed = [...flags, join(interpreter, '../..')].flatMap((name) => ['--allow', name]);
      const { code, stderr, folder, report } = await commanded(root, 'clients', allowed, { UPSTREAM_KEY: KEY });
      expect([code, stderr]).toEqual([0, '']);
      expect(report().failures).toEqual([]);
      const arms = linesIn<ArmRecord>(join(folder, 'arms.jsonl'));
      return (name: string) => arms.find(({ arm }) => arm === name);
    }

    test('read a scripted model, which gets their prompts and tools', async () => {
      const arm = await play({ script: 'node model.mjs' });
      expect(arm('original')?.outputs).toEqual([turns.map((turn) => `Be kind.<m>vegan</m> | ${turn} | recall`)]);
      expect(arm('memory')?.outputs).toEqual([turns.map((turn) => `Be kind. | ${turn} | recall`)]);
    });

    test('call a tool through an upstream, with the key added, the cut made and the tokens counted', async () => {
      const { url } = await providers(KEY);
      const arm = await play({ upstream: url, keyEnv: 'UPSTREAM_KEY' }, ['UPSTREAM_KEY', url]);
      expect(arm('original')?.outputs).toEqual([turns.map(() => 'Notes on lunch, vegan, nuts')]);
      expect(arm('memory')).toMatchObject({
        outputs: [turns.map(() => 'Notes on lunch')],
        fired: ['memory'],
        tokens: turns.length * 2 * TOKENS,
      });
    });
  });
}
