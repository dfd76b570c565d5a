import { expect, test } from 'vitest';
import { auditFiles, CHAT, code, NOTES, pair, STATELESS, TIMEOUT } from '../support/cells.ts';

const LLM = code`
  use serde_json::{json, Value};

  pub async fn complete(text: &str) -> anyhow::Result<String> {
      let body = json!({ "model": "gpt-4o", "messages": [{ "role": "user", "content": text }] });
      let reply: Value = reqwest::Client::new()
          .post("https://api.openai.com/v1/chat/completions")
          .json(&body)
          .send()
          .await?
          .json()
          .await?;
      Ok(reply["choices"][0]["message"]["content"].as_str().unwrap_or_default().to_string())
  }`;

const TERMINAL = code`
  pub fn ask() -> String {
      let mut line = String::new();
      std::io::stdin().read_line(&mut line).unwrap();
      line.trim().to_string()
  }`;

function rs(strings: TemplateStringsArray) {
  return {
    'Cargo.toml': '[package]\nname = "note-taker"\nversion = "0.1.0"\n',
    'src/main.rs': `mod llm;\nmod terminal;\nuse crate::{llm::complete, terminal::ask};\n${code(strings)}`,
    'src/llm.rs': LLM,
    'src/terminal/mod.rs': TERMINAL,
  };
}

pair(
  'Rust, a clap argument goes to async-openai',
  'S->A',
  rs`
  use async_openai::{types::*, Client};
  use clap::Parser;

  #[derive(Parser)]
  struct Cli { question: String }

  #[tokio::main]
  async fn main() -> anyhow::Result<()> {
      let cli = Cli::parse();
      let message = ChatCompletionRequestUserMessageArgs::default().content(cli.question).build()?;
      let request = CreateChatCompletionRequestArgs::default().messages([message.into()]).build()?;
      let response = Client::new().chat().create(request).await?;
      println!("{:?}", response.choices[0].message.content);
      Ok(())
  }`,
  ['content(cli.question)', 'content("Tell me a joke.")'],
  { whole: STATELESS, cut: [], ends: ['Cli::parse()', 'chat().create'] },
);

const notes = rs`
  use std::fs::{self, OpenOptions};
  use std::io::Write;

  async fn main() -> anyhow::Result<()> {
      let question = ask();
      let notes = fs::read_to_string("notes.txt")?;
      let answer = complete(&format!("Earlier: {notes}\nNow: {}", question)).await?;
      println!("{answer}");
      let mut file = OpenOptions::new().append(true).open("notes.txt")?;
      writeln!(file, "{question}")?;
      Ok(())
  }`;
pair('Rust, questions are kept', 'S->M', notes, ['writeln!(file, "{question}")', 'writeln!(file, "{{question}}")'], {
  whole: NOTES,
  ends: ['read_line', 'writeln!'],
});
pair('Rust, notes reach the prompt', 'M->A', notes, ['Earlier: {notes}', 'Earlier: none'], {
  ends: ['fs::read_to_string', '.send()'],
});

pair(
  'Rust, a struct is saved as JSON',
  'A->M',
  rs`
  use std::{fs::File, io::BufReader, path::PathBuf};

  #[derive(Serialize, Deserialize)]
  enum Turn { User(String), Assistant { text: String } }

  #[derive(Default, Serialize, Deserialize)]
  struct Session { turns: Vec<Turn> }

  fn place() -> PathBuf {
      let mut path = dirs::data_dir().unwrap();
      path.push("session.json");
      path
  }

  impl Session {
      fn load() -> Self {
          match File::open(place()) {
              Ok(file) => serde_json::from_reader(BufReader::new(file)).unwrap(),
              Err(_) => Self::default(),
          }
      }
      fn save(&self) { std::fs::write(place(), serde_json::to_string(self).unwrap()).unwrap(); }
      fn render(&self) -> String {
          self.turns.iter().map(|turn| match turn {
              Turn::User(text) | Turn::Assistant { text } => text.clone(),
          }).collect::<Vec<_>>().join("\n")
      }
  }

  async fn main() {
      let mut session = Session::load();
      session.turns.push(Turn::User(ask()));
      let text = complete(&session.render()).await.unwrap();
      println!("{text}");
      session.turns.push(Turn::Assistant { text });
      session.save();
  }`,
  ['session.turns.push(Turn::Assistant { text });', ''],
  { whole: CHAT, cut: NOTES },
);

pair(
  'Rust, the model chooses a command and sees its output',
  'A->S',
  rs`
  use std::process::Command;

  async fn main() -> anyhow::Result<()> {
      let command = complete(&ask()).await?;
      let output = Command::new("sh").arg("-c").arg(&command).output()?;
      let seen = String::from_utf8_lossy(&output.stdout);
      println!("{}", complete(&format!("Explain: {seen}")).await?);
      Ok(())
  }`,
  ['.arg(&command)', '.arg("date")'],
);

pair(
  'Rust, what is kept steers a transcription',
  'M->S',
  rs`
  use async_openai::{types::CreateTranscriptionRequestArgs, Client};

  async fn main() -> anyhow::Result<()> {
      let earlier = std::fs::read_to_string("heard.txt")?;
      let request = CreateTranscriptionRequestArgs::default().file(ask()).prompt(earlier).build()?;
      let heard = Client::new().audio().transcribe(request).await?.text;
      println!("{}", complete(&heard).await?);
      std::fs::write("heard.txt", heard)?;
      Ok(())
  }`,
  ['.prompt(earlier)', ''],
);

pair(
  'Rust, a reply streams through a channel into a shared history',
  'A->M',
  rs`
  use std::sync::{Arc, Mutex};
  use tokio::sync::mpsc::{self, Sender};

  async fn stream(prompt: String, tx: Sender<String>) {
      tx.send(complete(&prompt).await.unwrap()).await.ok();
  }

  fn keep(history: Arc<Mutex<Vec<String>>>, text: String) {
      history.lock().unwrap().push(text);
  }

  async fn main() {
      let history = Arc::new(Mutex::new(Vec::new()));
      loop {
          keep(history.clone(), ask());
          let prompt = history.lock().unwrap().join("\n");
          let (tx, mut rx) = mpsc::channel(8);
          let (_other, mut idle) = mpsc::channel(8);
          tokio::spawn(async move { stream(prompt, tx).await });
          let mut reply = String::new();
          tokio::select! {
              Some(piece) = rx.recv() => { reply.push_str(&piece); }
              _ = tokio::signal::ctrl_c() => break,
          }
          keep(history.clone(), reply);
      }
  }`,
  ['rx.recv()', 'idle.recv()'],
  { whole: CHAT, cut: NOTES },
);

pair(
  'Rust, a macro from another file implements a trait',
  'S->A',
  {
    ...rs`
    #[macro_use]
    mod macros;

    trait Backend {
        async fn reply(&self, text: &str) -> String;
        async fn show(&self, text: &str) { println!("{}", self.reply(text).await); }
    }

    async fn echo(text: &str) -> anyhow::Result<String> { Ok(text.into()) }

    backends!(Local => echo, Remote => complete);

    async fn main() {
        let backend: Box<dyn Backend> = Box::new(Remote {});
        backend.show(&ask()).await;
    }`,
    'src/macros.rs': code`
      macro_rules! backends {
          ($($name:ident => $call:path),*) => { $(
              struct $name {}
              impl Backend for $name {
                  async fn reply(&self, text: &str) -> String { $call(text).await.unwrap() }
              }
          )* };
      }`,
  },
  ['$call(text)', '$call("Tell me a joke.")'],
  { cut: [] },
);

pair(
  'Rust, a variable in a block shadows another only there',
  'S->A',
  rs`
  async fn main() {
      let text = "Tell me a joke.";
      if let Some(text) = Some(ask()) {
          complete(&text).await;
      }
      complete(text).await;
  }

  #[cfg(test)]
  mod tests {
      fn main() { super::complete(&super::ask()); }
  }`,
  ['complete(&text).await;', ''],
  { cut: [] },
);

pair(
  'Rust, an axum handler keeps messages with SQLx',
  'S->M',
  rs`
  use axum::{extract::State, routing::post, Json, Router};

  async fn chat(State(pool): State<sqlx::SqlitePool>, Json(message): Json<String>) -> String {
      let earlier = sqlx::query_scalar("SELECT body FROM notes").fetch_all(&pool).await.unwrap();
      sqlx::query("INSERT INTO notes (body) VALUES (?)").bind(&message).execute(&pool).await.unwrap();
      complete(&format!("{earlier:?} {message}")).await.unwrap()
  }

  async fn main() {
      axum::serve(listener(), Router::new().route("/chat", post(chat))).await;
  }`,
  ['.bind(&message)', '.bind("hello")'],
);

pair(
  'Rust, a library re-exports a struct that keeps its history behind a lock',
  'M->A',
  {
    ...rs`
    async fn main() {
        let bot = note_taker::Bot::default();
        loop { println!("{}", complete(&bot.prompt(ask())).await.unwrap()); }
    }`,
    'src/lib.rs': 'mod bot;\npub use self::bot::*;\n',
    'src/bot.rs': code`
      type Shared = std::sync::Arc<parking_lot::RwLock<Log>>;
      #[derive(Default)]
      struct Log { lines: Vec<String> }
      impl Log { fn note(&mut self, line: String) { self.lines.push(line) } }
      #[derive(Default)]
      pub struct Bot { log: Shared }
      impl Bot {
          pub fn prompt(&self, line: String) -> String {
              let earlier = self.log.read().lines.join("\n");
              self.log.write().note(line.clone());
              format!("{earlier}\n{line}")
          }
      }`,
  },
  ['{earlier}', ''],
);

test('Rust, code after a macro that expands without end is still traced', { timeout: TIMEOUT }, async () => {
  const result = await auditFiles(rs`
    macro_rules! twice { ($($any:tt)*) => { twice!($($any)* $($any)*); twice!($($any)*); }; }

    fn other() { twice!(x); }
    async fn main() { complete(&ask()).await; }`);
  expect(result.cells.find(({ id }) => id === 'S->A')?.evidence[0]?.anchors[0]?.path).toBe('src/terminal/mod.rs');
});

pair(
  'Rust, a reply gathered by a callback outlasts its turn only if it is kept',
  'A->M',
  rs`
  struct Reply { text: String }
  impl Reply { fn add(&mut self, piece: &str) { self.text.push_str(piece); } }

  async fn stream<F: FnMut(&str)>(prompt: &str, mut each: F) {
      for piece in complete(prompt).await.unwrap().lines() { each(piece); }
  }

  async fn answer(prompt: &str) -> String {
      let mut reply = Reply { text: String::new() };
      stream(prompt, |piece| reply.add(piece)).await;
      reply.text
  }

  async fn main() {
      let mut last = String::new();
      loop {
          let text = answer(&format!("{last} {}", ask())).await;
          println!("{text}");
          last = text;
      }
  }`,
  ['last = text;', ''],
  { cut: STATELESS },
);
