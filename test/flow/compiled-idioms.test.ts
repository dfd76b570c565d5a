import { CHAT, code, type Files, pair } from '../support/cells.ts';

const go = (paths: string[], body: string): Files => ({
  'go.mod': 'module example.com/assistant\n',
  'main.go': `package main\n${['context', 'fmt', 'os', ...paths].map((path) => `import "${path}"\n`).join('')}${body}`,
  'llm.go': code`
    package main
    import "github.com/sashabaranov/go-openai"
    func complete(text string) string {
      reply, _ := openai.NewClient("key").CreateCompletion(ctx, openai.CompletionRequest{Prompt: text})
      return reply.Choices[0].Text
    }`,
});

const GO_CHAT = code`
  func main() {
    line := os.Args[1]
    answer := ask(load() + line)
    save(line + answer)
  }`;
const GO_FILE = code`
  func save(text string) { os.WriteFile("history.txt", []byte(text), 0o600) }
  func load() string { data, _ := os.ReadFile("history.txt"); return string(data) }`;

function goModel(name: string, paths: string[], body: string): void {
  const files = go(paths, `${GO_CHAT}${GO_FILE}func ask(prompt string) (whole string) {\n${body}\n}\n`);
  pair(`Go, ${name}`, 'A->M', files, ['line + answer', 'line'], { whole: CHAT });
}

goModel(
  "Gemini's stream of replies and errors",
  ['google.golang.org/genai'],
  `client, _ := genai.NewClient(ctx, nil)
  for part, err := range client.Models.GenerateContentStream(ctx, "flash", genai.Text(prompt), nil) {
    if err != nil { break }
    whole += part.Text()
  }
  return`,
);
goModel(
  'an iterator function',
  [],
  `parts := func(yield func(string, error) bool) { yield(complete(prompt), nil) }
  for part, _ := range parts { whole += part }
  return`,
);
goModel(
  'Genkit',
  ['github.com/firebase/genkit/go/genkit', 'github.com/firebase/genkit/go/ai'],
  `reply, _ := genkit.Generate(ctx, genkit.Init(ctx), ai.WithPrompt(prompt))
  return reply.Text()`,
);
goModel(
  'Eino',
  ['github.com/cloudwego/eino-ext/components/model/ark', 'github.com/cloudwego/eino/schema'],
  `model, _ := ark.NewChatModel(ctx, nil)
  reply, _ := model.Generate(ctx, []*schema.Message{schema.UserMessage(prompt)})
  return reply.Content`,
);

function goStore(name: string, paths: string[], body: string, cut: [string, string]): void {
  const files = go(paths, `${GO_CHAT}func ask(prompt string) string { return complete(prompt) }\n${body}\n`);
  pair(`Go, ${name}`, 'M->A', files, cut, { whole: CHAT });
}

goStore(
  'a prepared statement whose error is dropped',
  ['database/sql'],
  `var db *sql.DB
  func save(text string) { insert, _ := db.Prepare("INSERT INTO turns VALUES (?)"); insert.Exec(text) }
  func load() (text string) { db.QueryRow("SELECT body FROM turns").Scan(&text); return }`,
  ['FROM turns', 'FROM manuals'],
);
goStore(
  'a Qdrant collection',
  ['github.com/qdrant/go-client/qdrant'],
  `var db *qdrant.Client
  func save(text string) { db.Upsert(ctx, &qdrant.UpsertPoints{CollectionName: "turns", Points: points(text)}) }
  func load() string { found, _ := db.Query(ctx, &qdrant.QueryPoints{CollectionName: "turns"}); return fmt.Sprint(found) }`,
  ['"turns"}', '"manuals"}'],
);

pair(
  'Go, a gRPC method',
  'S->A',
  go(
    ['example.org/pb'],
    `type server struct{ pb.UnimplementedChatServer }
    func (s *server) Ask(ctx context.Context, in *pb.Question) (*pb.Answer, error) {
      return &pb.Answer{Text: complete(in.Text)}, nil
    }
    func main() { pb.RegisterChatServer(nil, &server{}) }`,
  ),
  ['pb.UnimplementedChatServer', ''],
);
pair(
  'Go, a Lambda function',
  'S->A',
  go(
    ['github.com/aws/aws-lambda-go/lambda'],
    'func main() { lambda.Start(func(event Event) (string, error) { return complete(event.Body), nil }) }',
  ),
  ['event.Body', '"Hello"'],
);
pair(
  'Go, a Fyne entry',
  'S->A',
  go(
    ['fyne.io/fyne/v2/widget'],
    'func main() { box := widget.NewEntry(); widget.NewButton("Send", func() { fmt.Println(complete(box.Text)) }) }',
  ),
  ['NewEntry()', 'NewLabel("Hello")'],
);

pair(
  'Kotlin, a sequence of lines goes to a Koog agent',
  'S->A',
  {
    'Main.kt': code`
      import ai.koog.agents.core.agent.AIAgent
      suspend fun main() {
        generateSequence(::readLine).forEach { println(AIAgent(executor, model).run(it)) }
      }`,
  },
  ['run(it)', 'run("Hello")'],
);
pair(
  'Java, a Javalin route asks Bedrock',
  'S->A',
  {
    'Main.java': code`
      import io.javalin.Javalin;
      import software.amazon.awssdk.services.bedrockruntime.*;
      public class Main {
        public static void main(String[] args) {
          var client = BedrockRuntimeClient.create();
          Javalin.create().post("/ask", ctx -> ctx.json(client.converse(Requests.of(ctx.body()))));
        }
      }`,
  },
  ['ctx.body()', '"Hello"'],
);
pair(
  'Rust, a Lambda function keeps turns in MongoDB and asks Bedrock',
  'M->A',
  {
    'Cargo.toml': '[package]\nname = "assistant"\n',
    'src/main.rs': code`
      async fn answer(event: Event) -> Result<(), Error> {
          let db = mongodb::Client::with_uri_str("mongodb://db").await?.database("app");
          let earlier = db.collection("turns").find_one(all()).await?;
          let client = aws_sdk_bedrockruntime::Client::new(&config());
          let reply = client.converse().messages(earlier).messages(event.text).send().await?;
          db.collection("turns").insert_one((event.text, reply)).await?;
          Ok(())
      }
      async fn main() { lambda_runtime::run(lambda_runtime::service_fn(answer)).await; }`,
  },
  ['"turns").find_one', '"manuals").find_one'],
  { whole: CHAT },
);

for (const [base, wrapper, method] of [
  ['AsyncParsableCommand', '@Argument', 'run'],
  ['AppIntent', '@Parameter(title: "Question")', 'perform'],
]) {
  const text = code`
    import FoundationModels
    @main struct Ask: ${base} {
      ${wrapper} var question: String
      func ${method}() async throws { print(try await LanguageModelSession().respond(to: question).content) }
    }`;
  pair(`Swift, a property that an ${base} is given`, 'S->A', { 'Ask.swift': text }, ['to: question', 'to: "Hello"']);
}
