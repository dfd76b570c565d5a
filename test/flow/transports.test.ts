import { expect, test } from 'vitest';
import { auditFiles, code, type Files, pair, py, TIMEOUT, ts } from '../support/cells.ts';

const go = (text: string): Files => ({ 'go.mod': 'module example.test/ask\n', 'main.go': text });

pair(
  'Python, an object that forwards to a package',
  'S->A',
  py`
  import importlib

  class Lazy:
      def __init__(self, package):
          self.package = package

      def __getattr__(self, name):
          return getattr(importlib.import_module(self.package), name)

  backend = Lazy("ollama")
  request = {"prompt": input()}
  print(backend.generate(**request))`,
  ['Lazy("ollama")', 'Lazy("json")'],
);

const STARTED: [language: string, files: Files, cut: [string, string]][] = [
  [
    'Kotlin',
    {
      'Main.kt': code`
        fun main() {
            val started = ProcessBuilder("llm", "prompt", readln()).start()
            println(started.inputStream.bufferedReader().readText())
        }`,
    },
    ['"prompt"', '"logs"'],
  ],
  [
    'Swift',
    {
      'main.swift': code`
        import Foundation

        let process = Process()
        process.executableURL = URL(fileURLWithPath: "/usr/bin/env")
        process.arguments = ["claude", "-p", readLine()!]
        try process.run()`,
    },
    ['"claude"', '"grep"'],
  ],
  [
    'Python',
    py`
    import subprocess

    print(subprocess.run(["ollama", "run", "llama3", input()], capture_output=True).stdout)`,
    ['"run"', '"pull"'],
  ],
  [
    'TypeScript',
    ts`
    import { execSync } from 'node:child_process';

    console.log(execSync(\`codex exec "\${process.argv[2]}"\`));`,
    ['codex exec', 'docker exec'],
  ],
  [
    'Go',
    go(code`
      package main

      import (
        "fmt"
        "os"
        "os/exec"
      )

      func main() {
        out, _ := exec.Command("gemini", "-p", os.Args[1]).Output()
        fmt.Println(string(out))
      }`),
    ['"-p"', '"mcp"'],
  ],
  [
    'Rust',
    {
      'Cargo.toml': '[package]\nname = "ask"\n',
      'src/main.rs': code`
        use std::process::Command;

        fn main() {
            let question = std::env::args().nth(1).unwrap();
            let out = Command::new("claude").arg("-p").arg(question).output().unwrap();
            println!("{:?}", out.stdout);
        }`,
    },
    ['"claude"', '"grep"'],
  ],
];

for (const [language, files, cut] of STARTED)
  pair(`${language}, a model that is started as a command`, 'S->A', files, cut);

pair(
  'a command that is told to resume keeps its conversation',
  'M->A',
  py`
  import subprocess

  def ask(question):
      words = ["claude", "-p", question]
      words.append("--continue")
      return subprocess.check_output(words)

  print(ask(input()))`,
  ['"--continue"', '"--verbose"'],
);

pair(
  'Kotlin, an address that is converted on its way',
  'S->A',
  {
    'Main.kt': code`
      import okhttp3.HttpUrl.Companion.toHttpUrl
      import okhttp3.OkHttpClient
      import okhttp3.Request
      import okhttp3.RequestBody.Companion.toRequestBody

      fun address(route: String) = "https://example.test/v1/$route".toHttpUrl()

      fun main() {
          val request = Request.Builder().url(address("chat/completions")).post(readln().toRequestBody()).build()
          println(OkHttpClient().newCall(request).execute().body)
      }`,
  },
  ['chat/completions', 'weather'],
);

test("a framework's tool is no model", { timeout: TIMEOUT }, async () => {
  const files = go(code`
    package main

    import (
      "fmt"
      "os"

      "github.com/tmc/langchaingo/tools/wikipedia"
    )

    func main() {
      fmt.Println(wikipedia.New("ask").Call(nil, os.Args[1]))
    }`);
  expect((await auditFiles(files)).models).toEqual([]);
});
