import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { loadRunCase } from '../../src/index.ts';
import { call } from '../support/cli.ts';
import { project } from '../support/project.ts';
import { init, javascript, python } from './init-support.ts';

vi.setConfig({ testTimeout: 180_000 });

const USER = '{"role": "user", "content": question}';
const TWICE = python(`first = f"Be brief. {notes}"\nlast = f"Mind {notes[-1:]}. {question}"
messages = [{"role": "system", "content": first}, {"role": "user", "content": last}]`);
const cut = (files: Record<string, string>, store: string) => init(files, { store, cells: undefined });
const caseText = (folder: string): string => readFileSync(join(folder, 'run.yaml'), 'utf8');

describe('a named memory', () => {
  test.each([
    ['app.py', TWICE, 'load()', 13],
    ['app.ts', javascript("const messages = [...notes, { role: 'user', content: question }];"), 'await load()', 9],
  ])('in %s is cut once, where it comes back, and not where a write reads it', async (path, text, code, line) => {
    const { cells, reads } = await cut({ [path]: text }, 'NOTES.json');
    expect(cells).toMatchObject([{ store: 'notes.json', off: true, uncut: [], cuts: [{ places: [{ code, line }] }] }]);
    expect(reads).toBe(1);
  });

  test('is cut after the value that is written back', async () => {
    const text = python(`messages = [{"role": "system", "content": f"Known: {notes}"}, ${USER}]`);
    const { cells } = await cut({ 'app.py': text.replace('load() + [', 'notes + [') }, 'notes.json');
    expect(cells).toMatchObject([{ off: true, cuts: [{ places: [{ code: 'notes', line: 14 }] }] }]);
  });

  test('leaves the other stores of a shared helper', async () => {
    const text = python(`messages = [{"role": "system", "content": f"{notes} {load('plans.json')}"}, ${USER}]
json.dump([question], open("plans.json", "w"))`)
      .replace('def load():\n    with open("notes.json")', 'def load(path):\n    with open(path)')
      .replaceAll('load()', 'load("notes.json")');
    expect((await cut({ 'app.py': text }, 'plans.json')).emptied).toEqual(["load('plans.json')"]);
  });

  test('is cut at its write with --cell', async () => {
    const { cells } = await init({ 'app.py': TWICE }, { store: 'notes.json', cells: ['S->M'] });
    expect(cells).toMatchObject([{ cell: 'S->M', off: true, cuts: [{ places: [{ code: '[{"text": question}]' }] }] }]);
  });

  test("has each cell's patch checked alone", async () => {
    const { cells, reads } = await init({ 'app.py': TWICE }, { store: 'notes.json', cells: ['S->M', 'M->A'] });
    expect([cells.map(({ off }) => off), reads]).toEqual([[true, true], 2]);
  });

  test('may come from --parts, and an unknown one lists the known', async () => {
    const text = python(
      `messages = [{"role": "system", "content": f"{notes} {zork.frob()}"}, ${USER}]\nzork.blat(question)`,
    );
    const system = project({ 'app.py': `import zork\n${text}` });
    const cwd = project({ 'parts.yaml': 'stores: [{ name: diary, reads: "app.py:15", writes: "app.py:16" }]' });
    const args = ['run', 'init', system, '--store', 'diary', '--no-cache'];
    expect(await call(args, { cwd })).toMatchObject({ code: 2, stderr: expect.stringContaining('"notes.json"') });
    const made = await call([...args, '--parts', 'parts.yaml'], { cwd });
    expect(made.stdout, made.stderr).toContain('ma-diary: Empties `zork.frob()` at app.py:15.');
  });
});

describe("a chat's history", () => {
  const turns = [
    { role: 'system', content: 'Be brief.' },
    { role: 'user', content: 'old' },
    { role: 'assistant', content: 'older' },
    { role: 'user', content: 'new' },
    { role: 'assistant', content: [{ type: 'tool_use', id: 'a' }] },
    { role: 'user', content: [{ type: 'tool_result', tool_use_id: 'a' }] },
    { role: 'user', parts: [{ functionResponse: { name: 'look' } }] },
  ];
  const PYTHON = `from openai import OpenAI
history = []
while True:
    history.append({"role": "user", "content": input()})
    print(OpenAI().chat.completions.create(model="m", messages=history))
`;
  const JAVASCRIPT = `import { createInterface } from 'node:readline/promises';
import OpenAI from 'openai';
const history = [];
while (true) {
  history.push({ role: 'user', content: await createInterface({ input: process.stdin }).question('> ') });
  console.log(await new OpenAI().chat.completions.create({ model: 'm', messages: history }));
}
`;
  test.each([
    ['app.py', PYTHON, ['python3', '-c'], 'import json; history = LIST; print(json.dumps(CUT))'],
    ['app.mjs', JAVASCRIPT, ['node', '-e'], 'const history = LIST; console.log(JSON.stringify(CUT))'],
  ] as const)('in %s keeps the instructions and the present turn', async (path, text, [program, flag], player) => {
    const { patched, folder } = await cut({ [path]: text }, 'history');
    const [, expression = ''] = /messages(?:=|: )(.*\(history\))/.exec(patched()[path] ?? '') ?? [];
    const code = player.replace('LIST', JSON.stringify(turns)).replace('CUT', () => expression);
    const { stdout, stderr } = spawnSync(program, [flag, code], { encoding: 'utf8' });
    expect([JSON.parse(stdout), stderr]).toEqual([turns.toSpliced(1, 2), 'halo-cut-fired: ma-history\n']);
    expect(caseText(folder)).toContain('unchecked');
  });

  test('is not emptied where the present turn reaches the call in another argument too', async () => {
    const text = PYTHON.replace('    history.append', '    asked = input()\n    history.append')
      .replace('input()})', 'asked})\n    messages = history.copy()')
      .replace('messages=history', 'messages=messages, tools=[{"about": asked}]')
      .replace('print(', 'history.append(');
    const { cuts } = await cut({ 'app.py': text }, 'history');
    expect(cuts).toMatchObject([{ places: [{ what: 'the earlier turns of', code: 'messages' }] }]);
  });

  test('is cut at the model where no patch fits', async () => {
    const cells = [{ cell_type: 'code', source: PYTHON }];
    const notebook = JSON.stringify({ nbformat: 4, metadata: { kernelspec: { language: 'python' } }, cells });
    const { folder } = await cut({ 'app.ipynb': notebook }, 'history');
    writeFileSync(join(folder, 'inputs.yaml'), '[{ id: one, sessions: [[Hello]] }]');
    expect((await loadRunCase(folder, { replay: true })).cuts).toMatchObject([{ prompt: { history: true } }]);
  });
});

test("a file that a host's instructions read gets no cut, and one line says why", async () => {
  const text =
    'At the start of each session, read `memory.md`.\n\nWhen the user tells you something new, append it to `memory.md`.\n';
  const { cells } = await cut({ 'CLAUDE.md': text, 'memory.md': '# Memory\n' }, 'memory.md');
  expect(cells).toMatchObject([{ cuts: [], uncut: [{ reason: expect.stringContaining('is not patched') }] }]);
});

describe('in a typed language', () => {
  const URL = 'https://api.openai.com/v1/chat/completions';
  const GO = `package main

import (
	"bufio"
	"net/http"
	"os"
	"strings"
)

func recall() (string, error) {
	notes, err := os.ReadFile("notes.txt")
	return string(notes), err
}

func main() {
	question, _ := bufio.NewReader(os.Stdin).ReadString(10)
	notes, _ := recall()
	http.Post("${URL}", "application/json", strings.NewReader("Known: "+notes+question))
	os.WriteFile("notes.txt", []byte(question), 0o600)
}
`;
  const RUST = `use std::fs;

fn recall() -> Result<String, std::io::Error> {
    fs::read_to_string("notes.txt")
}

fn main() {
    let mut question = String::new();
    std::io::stdin().read_line(&mut question).unwrap();
    let body = format!("Known: {} {}", recall().unwrap(), question);
    reqwest::blocking::Client::new().post("${URL}").body(body).send().unwrap();
    fs::write("notes.txt", question).unwrap();
}
`;
  const JAVA = `import java.net.URI;
import java.net.http.*;
import java.nio.file.*;
import java.util.*;

public class App {
  static List<String> recall() throws Exception {
    return Files.readAllLines(Path.of("notes.txt"));
  }

  public static void main(String[] args) throws Exception {
    String question = new Scanner(System.in).nextLine();
    var body = HttpRequest.BodyPublishers.ofString("Known: " + recall() + question);
    var request = HttpRequest.newBuilder().uri(URI.create("${URL}")).POST(body).build();
    HttpClient.newHttpClient().send(request, HttpResponse.BodyHandlers.ofString());
    Files.writeString(Path.of("notes.txt"), question);
  }
}
`;
  const KOTLIN = `import com.google.ai.client.generativeai.GenerativeModel
import java.io.File

fun recall(): List<String> {
    return File("notes.txt").readLines()
}

suspend fun main() {
    val question = readln()
    println(GenerativeModel("m", "key").generateContent("Known: " + recall() + question))
    File("notes.txt").appendText(question)
}
`;
  const SWIFT = `import Foundation

func recall() -> String? {
    return try? String(contentsOfFile: "notes.txt")
}

let question = readLine() ?? ""
var request = URLRequest(url: URL(string: "${URL}")!)
request.httpMethod = "POST"
request.httpBody = "Known: \\(recall() ?? "") \\(question)".data(using: .utf8)
let reply = try await URLSession.shared.data(for: request)
try question.write(toFile: "notes.txt", atomically: true, encoding: .utf8)
`;
  const FIRED = '"halo-cut-fired: ma-notes-txt';
  test.each([
    ['main.go', GO, `{ if true { println(${FIRED}"); return string(""), nil };`],
    ['src/main.rs', RUST, `{ if true { eprintln!(${FIRED}"); return Ok(String::new()); }`],
    ['App.java', JAVA, `{ if (true) { System.err.println(${FIRED}"); return new java.util.ArrayList<>(); }`],
    ['App.kt', KOTLIN, `{ if (true) { System.err.println(${FIRED}"); return arrayListOf() };`],
    ['main.swift', SWIFT, `{ if true { FileHandle.standardError.write(Data(${FIRED}\\n".utf8)); return "" };`],
  ])('the retrieval function of %s returns an empty value', async (path, text, line) => {
    const { cells, patched } = await cut({ [path]: text }, 'notes.txt');
    expect(cells).toMatchObject([{ off: true, cuts: [{ places: [{ code: 'recall' }] }] }]);
    expect(patched()[path]).toContain(line);
  });

  test('a loop is left where a write needs the function too', async () => {
    const text = GO.replace('(string, error)', '([]string, error)')
      .replace('string(notes), err', 'strings.Fields(string(notes)), err')
      .replace(
        'notes, _ := recall()',
        'all, _ := recall()\n\tnotes := ""\n\tfor _, one := range all {\n\t\tnotes += one\n\t}',
      )
      .replace('[]byte(question)', '[]byte(strings.Join(all, " ")+question)');
    const { cells, patched } = await cut({ 'main.go': text }, 'notes.txt');
    expect(cells).toMatchObject([{ off: true, cuts: [{ places: [{ what: 'the loop' }] }] }]);
    expect(patched()['main.go']).toContain(`range all { if true { println(${FIRED}"); break };`);
  });
});

test('with no store, a system of many memories gets a short case that counts what is not cut', async () => {
  const files = Array.from({ length: 14 }, (_, at) => [
    `app${at}.py`,
    python(`messages = [*notes, ${USER}]`).replaceAll('notes.json', `notes${at}.json`),
  ]);
  const { folder, cuts } = await init(Object.fromEntries(files), { cells: undefined });
  const text = caseText(folder);
  expect(cuts).toHaveLength(5);
  expect(text).toContain('M->A: with 5 cuts, the cell is still wired, by 9 routes.');
  expect(text.split('\n').length).toBeLessThan(80);
  expect(text.length).toBeLessThan(4096);
});
