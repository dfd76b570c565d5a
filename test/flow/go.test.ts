import { CHAT, code, type Files, NOTES, pair, STATELESS } from '../support/cells.ts';

const PACKAGES = {
  bufio: 'bufio',
  bytes: 'bytes',
  cobra: 'github.com/spf13/cobra',
  context: 'context',
  exec: 'os/exec',
  filepath: 'path/filepath',
  flag: 'flag',
  fmt: 'fmt',
  http: 'net/http',
  io: 'io',
  json: 'encoding/json',
  llm: 'example.com/assistant/llm',
  openai: 'github.com/sashabaranov/go-openai',
  os: 'os',
  sql: 'database/sql',
  sqlx: 'github.com/jmoiron/sqlx',
  strings: 'strings',
  tea: 'github.com/charmbracelet/bubbletea',
  textinput: 'github.com/charmbracelet/bubbles/textinput',
};

/** A file of the package, with an import for each package that it uses. */
function file(name: string, body: string): string {
  const used = Object.entries(PACKAGES).filter(([local]) => new RegExp(`(?<![\\w./])${local}\\.[A-Z]`).test(body));
  return `package ${name}\n\n${used.map(([, path]) => `import "${path}"\n`).join('')}\n${body}`;
}

const LLM = code`
  func Complete(text string) string {
    reply, err := openai.NewClient(os.Getenv("KEY")).CreateChatCompletion(context.Background(), openai.ChatCompletionRequest{
      Model:    "gpt-4o",
      Messages: []openai.ChatCompletionMessage{{Role: "user", Content: text}},
    })
    if err != nil {
      panic(err)
    }
    return reply.Choices[0].Message.Content
  }`;

function go(strings: TemplateStringsArray, ...values: string[]): Files {
  const body = code(strings, ...values);
  return {
    'go.mod': 'module example.com/assistant\n',
    'main.go': file('main', body),
    ...(body.includes('llm.') && { 'llm/llm.go': file('llm', LLM) }),
  };
}

pair(
  'Go, a question is answered',
  'S->A',
  go`
  func main() {
    question := strings.Join(os.Args[1:], " ")
    fmt.Println(llm.Complete(fmt.Sprintf("Answer: %s", question)))
  }`,
  ['%s", question', '%s", "a riddle"'],
  { whole: STATELESS, cut: [] },
);

const notes = go`
  func main() {
    question := os.Args[1]
    notes, _ := os.ReadFile("notes.txt")
    fmt.Println(llm.Complete(string(notes) + question))
    sink, err := os.OpenFile("notes.txt", os.O_APPEND|os.O_WRONLY, 0o600)
    if err != nil {
      return
    }
    defer sink.Close()
    fmt.Fprintf(sink, "%s\n", question)
  }`;
pair('Go, questions are kept', 'S->M', notes, ['Fprintf(sink', 'Fprintf(os.Stderr'], {
  whole: NOTES,
  ends: ['os.Args', 'Fprintf'],
});
pair('Go, notes reach the prompt', 'M->A', notes, ['ReadFile("notes.txt")', 'ReadFile("style.txt")'], {
  cut: STATELESS,
});

pair(
  'Go, the model picks a command',
  'A->S',
  go`
  func main() {
    command := llm.Complete("Name a command for: " + os.Args[1])
    output, _ := exec.Command("sh", "-c", command).CombinedOutput()
    fmt.Println(llm.Complete(string(output)))
  }`,
  ['"-c", command', '"-c", "date"'],
  { cut: STATELESS },
);

pair(
  'Go, the model picks a page',
  'A->S',
  go`
  func main() {
    page, _ := http.Get(llm.Complete("Name a URL for: " + os.Args[1]))
    body, _ := io.ReadAll(page.Body)
    fmt.Println(llm.Complete(string(body)))
  }`,
  ['http.Get(llm', 'http.Get("https://example.com/faq")\n  fmt.Println(llm'],
  { cut: STATELESS },
);

pair(
  'Go, known names steer the transcription',
  'M->S',
  go`
  func main() {
    names, _ := os.ReadFile("heard.txt")
    heard, _ := openai.NewClient("").CreateTranscription(context.Background(), openai.AudioRequest{
      FilePath: os.Args[1],
      Prompt:   string(names),
    })
    os.WriteFile("heard.txt", []byte(string(names)+heard.Text), 0o600)
    fmt.Println(llm.Complete(heard.Text))
  }`,
  ['Prompt:   string(names)', 'Prompt:   "English"'],
);

const raw = go`
  type Message struct {
    Role    string \`json:"role"\`
    Content string \`json:"content"\`
  }

  type Chat struct {
    endpoint string
    history  []Message
  }

  func (c *Chat) Ask(text string) (string, error) {
    c.history = append(c.history, Message{"user", text})
    body, _ := json.Marshal(map[string]any{"model": "llama3", "messages": c.history})
    req, err := http.NewRequest(http.MethodPost, c.endpoint, bytes.NewReader(body))
    if err != nil {
      return "", fmt.Errorf("request: %w", err)
    }
    resp, err := (&http.Client{}).Do(req)
    var answer struct{ Message Message }
    if err := json.NewDecoder(resp.Body).Decode(&answer); err != nil {
      return "", err
    }
    c.history = append(c.history, answer.Message)
    return answer.Message.Content, nil
  }

  func main() {
    chat := &Chat{endpoint: os.Getenv("URL")}
    lines := bufio.NewScanner(os.Stdin)
    for lines.Scan() {
      reply, _ := chat.Ask(lines.Text())
      fmt.Println(reply)
    }
  }`;
pair('Go, raw HTTP with history in a field', 'A->M', raw, ['c.history = append(c.history, answer.Message)', ''], {
  whole: CHAT,
  cut: NOTES,
});
pair('Go, a chat made anew for each line', 'M->A', raw, ['chat.Ask(', '(&Chat{}).Ask('], { cut: STATELESS });

pair(
  'Go, JSON through an interface and an out-parameter',
  'M->A',
  go`
  type Store interface {
    Load(into *[]string) error
    Save(turns []string) error
  }

  type disk struct{ dir string }

  func (d disk) Load(into *[]string) error {
    data, err := os.ReadFile(filepath.Join(d.dir, "history.json"))
    if err != nil {
      return err
    }
    var saved []string
    json.Unmarshal(data, &saved)
    *into = saved
    return nil
  }

  func (d disk) Save(turns []string) error {
    file, _ := os.Create(filepath.Join(d.dir, "history.json"))
    return json.NewEncoder(file).Encode(turns)
  }

  func run(store Store, question string) {
    var turns []string
    store.Load(&turns)
    turns = append(turns, question)
    store.Save(append(turns, llm.Complete(strings.Join(turns, "\n"))))
  }

  func main() { run(disk{dir: "data"}, os.Args[1]) }`,
  ['*into = saved', 'into = &saved'],
  { whole: CHAT, cut: STATELESS },
);

pair(
  'Go, a reply streamed through a channel',
  'A->M',
  go`
  func stream(prompt string) <-chan string {
    out := make(chan string)
    go func() {
      defer close(out)
      out <- llm.Complete(prompt)
    }()
    return out
  }

  func main() {
    var history []string
    reader := bufio.NewReader(os.Stdin)
    for {
      line, _ := reader.ReadString('\n')
      history = append(history, line)
      var reply strings.Builder
      for piece := range stream(strings.Join(history, "\n")) {
        reply.WriteString(piece)
      }
      history = append(history, reply.String())
    }
  }`,
  ['out <- llm.Complete(prompt)', 'fmt.Println(llm.Complete(prompt)); out <- "done"'],
  { whole: CHAT, cut: NOTES },
);

pair(
  'Go, a worker that selects on its inbox',
  'M->A',
  go`
  func work(inbox chan string, quit chan bool) {
    transcript := ""
    for {
      select {
      case line := <-inbox:
        transcript += line
        fmt.Println(llm.Complete(transcript))
      case <-quit:
        return
      }
    }
  }

  func main() {
    lines := make(chan string)
    go work(lines, make(chan bool))
    for {
      var line string
      fmt.Scanln(&line)
      lines <- line
    }
  }`,
  ['transcript += line', 'transcript = line'],
  { whole: NOTES, cut: STATELESS },
);

pair(
  'Go, a scan or a flag replaces its variable',
  'M->A',
  go`
  var persona string

  func main() {
    flag.StringVar(&persona, "persona", persona, "who answers")
    var line, said string
    for {
      fmt.Scanln(&line)
      said += line
      fmt.Println(llm.Complete(persona + line + said))
    }
  }`,
  [' + said))', '))'],
  { whole: NOTES, cut: STATELESS },
);

pair(
  'Go, an inner variable hides the history',
  'M->A',
  go`
  func main() {
    history := ""
    for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
      line := lines.Text()
      fmt.Println(llm.Complete(history + line))
      switch {
      case line != "":
        history = history + line
        break
      }
    }
  }`,
  ['history = history', 'history := history'],
  { whole: NOTES, cut: STATELESS },
);

pair(
  'Go, an embedded struct and a variable of another file',
  'M->A',
  {
    ...go`
    type agent struct{ *journal }

    func main() {
      db, _ = sql.Open("sqlite3", "assistant.db")
      a := agent{journal: &journal{}}
      fmt.Println(llm.Complete(a.recall() + os.Args[1]))
      a.note(os.Args[1])
    }`,
    'journal.go': file(
      'main',
      code`
      var db *sql.DB

      type journal struct{}

      func (journal) note(text string) { db.Exec("INSERT INTO notes (body) VALUES (?)", text) }

      func (journal) recall() (all string) {
        rows, _ := db.Query("SELECT body FROM notes")
        for rows.Next() {
          var body string
          rows.Scan(&body)
          all += body
        }
        return
      }`,
    ),
  },
  ['FROM notes', 'FROM manuals'],
  { whole: NOTES, cut: STATELESS },
);

pair(
  'Go, sqlx fills its destination',
  'M->A',
  go`
  func main() {
    db := sqlx.MustConnect("sqlite3", "assistant.db")
    var notes []string
    db.Select(&notes, "SELECT body FROM notes")
    fmt.Println(llm.Complete(strings.Join(notes, "\n") + os.Args[1]))
    db.MustExec("INSERT INTO notes (body) VALUES (?)", os.Args[1])
  }`,
  ['FROM notes', 'FROM manuals'],
  { whole: NOTES, cut: STATELESS },
);

pair(
  'Go, a Cobra command runs once',
  'M->A',
  go`
  var asked []string

  var root = &cobra.Command{
    Use: "ask",
    RunE: func(cmd *cobra.Command, args []string) error {
      saved, _ := os.ReadFile("history.txt")
      asked = append(asked, args...)
      fmt.Println(llm.Complete(string(saved) + strings.Join(asked, " ")))
      return os.WriteFile("history.txt", []byte(args[0]), 0o600)
    },
  }

  func main() { root.Execute() }`,
  ['string(saved) + ', ''],
  { whole: NOTES, cut: STATELESS },
);

const screen = go`
  type replyMsg struct{ text string }
  type statusMsg struct{ text string }

  type model struct {
    box   textinput.Model
    turns []string
  }

  func ask(turns []string) tea.Cmd {
    return func() tea.Msg { return replyMsg{text: llm.Complete(strings.Join(turns, "\n"))} }
  }

  func (m model) Init() tea.Cmd { return nil }
  func (m model) View() string  { return m.box.View() }

  func (m model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
    switch msg := msg.(type) {
    case tea.KeyMsg:
      if msg.Type == tea.KeyEnter {
        m.turns = append(m.turns, m.box.Value())
        return m, ask(m.turns)
      }
    case replyMsg:
      m.turns = append(m.turns, msg.text)
    }
    var cmd tea.Cmd
    m.box, cmd = m.box.Update(msg)
    return m, cmd
  }

  func main() { tea.NewProgram(model{box: textinput.New()}).Run() }`;
pair('Go, a Bubble Tea message comes back to Update', 'A->M', screen, ['case replyMsg', 'case statusMsg'], {
  whole: CHAT,
  cut: NOTES,
});
pair('Go, a Bubble Tea model keeps its turns', 'M->A', screen, ['ask(m.turns)', 'ask([]string{m.box.Value()})'], {
  cut: STATELESS,
});

pair(
  'Go, a handler keeps each session',
  'M->A',
  go`
  var sessions = map[string][]string{}

  func chat(w http.ResponseWriter, r *http.Request) {
    var asked struct{ User, Text string }
    json.NewDecoder(r.Body).Decode(&asked)
    sessions[asked.User] = append(sessions[asked.User], asked.Text)
    fmt.Fprint(w, llm.Complete(strings.Join(sessions[asked.User], "\n")))
  }

  func main() {
    http.HandleFunc("/chat", chat)
    http.ListenAndServe(":8080", nil)
  }`,
  ['strings.Join(sessions[asked.User], "\\n")', 'asked.Text'],
  { whole: NOTES, cut: STATELESS },
);

pair(
  'Go, a loop prompts through a Bubble Tea program',
  'M->A',
  go`
  type prompt struct {
    box  textinput.Model
    text string
  }

  func (p prompt) Update(tea.Msg) (tea.Model, tea.Cmd) {
    p.text = p.box.Value()
    return p, tea.Quit
  }

  func read() string {
    final, _ := tea.NewProgram(prompt{}).Run()
    return final.(prompt).text
  }

  func main() {
    var turns []string
    respond := func(line string) {
      turns = append(turns, line)
      fmt.Println(llm.Complete(strings.Join(turns, "\n")))
    }
    for {
      respond(read())
    }
  }`,
  ['append(turns, line)', '[]string{line}'],
  { whole: NOTES, cut: STATELESS },
);
