import { expect, test } from 'vitest';
import { auditFiles, CHAT, code, edit, NOTES, pair, STATELESS, TIMEOUT, wired } from '../support/cells.ts';

const LLM = code`
  import Foundation

  struct Reply: Decodable { let text: String }

  func complete(_ text: String, system: String = "Be brief.") async throws -> String {
    var request = URLRequest(url: URL(string: "https://api.openai.com/v1/chat/completions")!)
    request.httpMethod = "POST"
    request.httpBody = try JSONSerialization.data(withJSONObject: ["model": "m", "messages": [system, text]])
    let (data, _) = try await URLSession.shared.data(for: request)
    return try JSONDecoder().decode(Reply.self, from: data).text
  }`;

const cli = (strings: TemplateStringsArray) => ({ 'LLM.swift': LLM, 'main.swift': code(strings) });
const app = (strings: TemplateStringsArray) => ({
  'LLM.swift': LLM,
  'Start.swift': '@main\nstruct Start: App {\n  var body: some Scene { WindowGroup { ChatView() } }\n}\n',
  'ChatView.swift': code(strings),
});

pair(
  'a line goes into a request',
  'S->A',
  cli`
  while let line = readLine() {
    print(try await complete("Answer: " + line.lowercased()))
  }`,
  ['line.lowercased()', '"hello"'],
  { whole: STATELESS },
);

const NOTEBOOK = cli`
  let file = URL.documentsDirectory.appendingPathComponent("notes.txt")
  let notes = (try? String(contentsOf: file)) ?? ""
  if let line = readLine() {
    print(try await complete(line, system: "Notes: \(notes)"))
    try (notes + line).write(to: file, atomically: true, encoding: .utf8)
  }`;
pair('a file of notes', 'S->M', NOTEBOOK, ['(notes + line)', '"seen"'], { whole: NOTES });
pair('a file of notes', 'M->A', NOTEBOOK, ['\\(notes)', 'none']);

pair(
  'a reply chooses what is fetched',
  'A->S',
  cli`
  let question = readLine() ?? ""
  let address = try await complete(question)
  let (page, _) = try await URLSession.shared.data(from: URL(string: address)!)
  print(try await complete(String(decoding: page, as: UTF8.self)))`,
  ['URL(string: address)', 'URL(string: "https://example.com")'],
);

pair(
  'earlier words steer transcription',
  'M->S',
  cli`
  import OpenAI
  let earlier = UserDefaults.standard.string(forKey: "heard") ?? ""
  let audio = try Data(contentsOf: URL(fileURLWithPath: CommandLine.arguments[1]))
  let speech = try await OpenAI(apiToken: "").audioTranscriptions(query: .init(file: audio, prompt: earlier))
  print(try await complete(earlier + speech.text))
  UserDefaults.standard.set(speech.text, forKey: "heard")`,
  [', prompt: earlier', ''],
);

const VIEW_MODEL = app`
  import OpenAI

  struct ChatView: View {
    @StateObject private var chat = Chat()
    @State private var words = ""
    var body: some View {
      Composer(text: $words) { Task { await chat.send(words) } }
    }
  }

  struct Composer: View {
    @Binding var text: String
    var tint = 1
    let submit: () -> Void
    var body: some View {
      TextField("Ask", text: $text)
      Button("Send") { submit() }
    }
  }

  final class Chat: ObservableObject {
    struct Turn { let role: String; var content: String }
    @Published var turns: [Turn] = []
    let client = OpenAI(apiToken: "")
  }

  extension Chat {
    func send(_ text: String) async {
      turns.append(.init(role: "user", content: text))
      var answer = ""
      for try await piece in stream() { answer += piece }
      turns.append(Turn(role: "assistant", content: answer))
    }

    func stream() -> AsyncStream<String> {
      AsyncStream { continuation in
        Task {
          for try await result in client.chatsStream(query: ChatQuery(messages: turns.map(\.content))) {
            continuation.yield(result.choices.first?.delta.content ?? "")
          }
        }
      }
    }
  }`;
pair('a view model keeps a streamed reply', 'A->M', VIEW_MODEL, ['continuation.yield(', 'print('], {
  whole: CHAT,
  cut: NOTES,
});
pair('a binding carries text up from a child view', 'S->A', VIEW_MODEL, [
  'TextField("Ask", text: $text)',
  'Text(text)',
]);

test('a view that nothing shows wires nothing', { timeout: TIMEOUT }, async () => {
  const shown = 'Text("Hi").onAppear { Task { try await complete("Hello") } }';
  expect(wired(await auditFiles(edit(VIEW_MODEL, ['ChatView() }', `${shown} }`])))).toEqual([]);
});

test('the state of a text field and of its answer is no memory', { timeout: TIMEOUT }, async () => {
  const files = app`
    struct ChatView: View {
      @State var question = ""
      @State var answer = ""
      var body: some View {
        TextField("Ask", text: $question).onSubmit { Task { answer = try await complete(question) } }
        Text(answer)
      }
    }`;
  expect(wired(await auditFiles(files))).toEqual(STATELESS);
});

pair(
  'SwiftData',
  'M->A',
  app`
  @Model final class Note {
    var text: String
    init(text: String) { self.text = text }
  }
  struct ChatView: View {
    @Environment(\.modelContext) private var context
    @Query var notes: [Note]
    @State var draft = ""
    var body: some View {
      TextField("Ask", text: $draft)
      Button(action: ask) { Text("Send") }
    }
    func ask() {
      Task { print(try await complete(draft, system: notes.map { $0.text }.joined())) }
      context.insert(Note(text: draft))
    }
  }`,
  ['context.insert(Note(text: draft))', ''],
  { whole: NOTES, cut: STATELESS },
);

pair(
  'Core Data',
  'M->A',
  cli`
  let context = NSPersistentContainer(name: "Notes").viewContext
  let notes = try context.fetch(Note.fetchRequest())
  let line = readLine() ?? ""
  print(try await complete(line, system: notes.map(\.text).joined()))
  let note = Note(context: context)
  note.text = line
  try context.save()`,
  ['Note.fetchRequest()', 'Tip.fetchRequest()'],
);

pair(
  'an observer saves a property',
  'M->A',
  cli`
  class Notes {
    var all: [String] = [] {
      didSet { UserDefaults.standard.set(all, forKey: "notes") }
    }
  }
  let line = readLine() ?? ""
  let earlier = UserDefaults.standard.stringArray(forKey: "notes") ?? []
  print(try await complete(line, system: earlier.joined()))
  Notes().all.append(line)`,
  ['set(all, forKey: "notes")', 'set(all, forKey: "other")'],
);

pair(
  'speech goes through a subject and a completion handler',
  'S->A',
  cli`
  let heard = PassthroughSubject<String, Never>()
  func listen(locale: String = "en", done: @escaping (Result<String, Error>) -> Void) {
    SFSpeechRecognizer()?.recognitionTask(with: request) { result, _ in
      guard let result else { return }
      done(.success(result.bestTranscription.formattedString))
    }
  }
  listen { outcome in
    switch outcome {
    case .success(let words): heard.send(words)
    case .failure: break
    }
  }
  heard.sink { words in Task { print(try await complete(words)) } }`,
  ['heard.send(words)', 'heard.send("hello")'],
);

const GATEWAY = {
  ...cli`
    var request = URLRequest(url: URL(string: "http://localhost:3000/notes")!)
    request.httpMethod = "POST"
    request.httpBody = try JSONEncoder().encode(["text": try await complete(readLine() ?? "")])
    _ = try await URLSession.shared.data(for: request)
    let (notes, _) = try await URLSession.shared.data(from: URL(string: "http://localhost:3000/notes")!)
    print(try await complete(String(decoding: notes, as: UTF8.self)))`,
  'server.js': code`
    import express from 'express';
    import fs from 'node:fs';
    const app = express();
    app.post('/notes', (req, res) => fs.appendFileSync('notes.txt', req.body.text));
    app.get('/notes', (req, res) => res.send(fs.readFileSync('notes.txt')));`,
};
pair('a reply is posted to a gateway', 'A->M', GATEWAY, ["app.post('/notes'", "app.put('/notes'"]);
pair('notes come back from a gateway', 'M->A', GATEWAY, ["app.get('/notes'", "app.get('/other'"]);

pair(
  "an extension of a library's type, behind an awaited condition",
  'S->A',
  cli`
  extension UserDefaults {
    func askModel(about topic: String) async throws {
      if await gate.state.mode == .open {
        print(try await complete(topic))
      }
    }
  }
  func run(persona: UserDefaults) async throws { try await persona.askModel(about: readLine() ?? "") }
  try await run(persona: name)`,
  ['complete(topic)', 'complete("Hello")'],
);
