import { z } from 'zod';
import { InputError, parseDocuments, readText, validate } from '../../core/index.ts';
import type { Input } from '../types.ts';
import { repeated } from './field.ts';
import { fromCase } from './paths.ts';
import { inputSchema } from './schema.ts';

type Written = z.output<typeof inputSchema>;

const PLACEHOLDER = /^\s*TODO\b/;

export async function loadInputs(inputs: string | Written[], folder: string): Promise<Input[]> {
  if (typeof inputs !== 'string') return checked(inputs, '');
  const file = fromCase(folder, inputs);
  return checked(await readInputs(file), `${file}: `);
}

async function readInputs(file: string): Promise<Written[]> {
  const text = await readText(file, 'inputs');
  const inputs = /\.(jsonl|ndjson)$/i.test(file)
    ? text.split(/\r\n?|\n/).flatMap((line, at) => (line.trim() ? readLine(`${file}:${at + 1}`, line) : []))
    : validate(file, parseDocuments(file, text).flat(), { kind: 'inputs', version: 1, schema: z.array(inputSchema) });
  if (inputs.length === 0)
    throw new InputError(`${file}: holds no input. Write a list of them, each with id and sessions.`);
  return inputs;
}

function readLine(place: string, line: string): Written {
  let document: unknown;
  try {
    document = JSON.parse(line);
  } catch {
    throw new InputError(`${place}: is not valid JSON. Write one input on each line.`);
  }
  return validate(place, document, { kind: 'input', version: 1, schema: inputSchema });
}

function checked(written: Written[], place: string): Input[] {
  const inputs = written.map(
    ({ expect, ...rest }): Input => (expect === undefined ? rest : { ...rest, expect: [expect].flat() }),
  );
  const twice = repeated(inputs.map(({ id }) => id));
  if (twice) throw new InputError(`${place}[${twice[1]}].id: "${twice[0]}" stands twice. Give each input its own id.`);
  const unwritten = inputs.find(({ situation = '', sessions, expect = [] }) =>
    [situation, ...sessions.flat(), ...expect].some((text) => PLACEHOLDER.test(text)),
  );
  if (unwritten) {
    throw new InputError(`${place}"${unwritten.id}" still holds a TODO. Replace each text that starts with that word.`);
  }
  return inputs;
}
