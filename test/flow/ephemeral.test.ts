import { describe, expect, test } from 'vitest';
import { auditFiles, code, type Files, TIMEOUT, ts } from '../support/cells.ts';

/** Each program opens its store with `OPEN`. The first way to do so lasts, and the others end with the process. */
type Twins = [name: string, files: Files, durable: string, ...ephemeral: string[]];

const python = (setUp: string, recall: string, keep: string): Files => ({
  'main.py': `from llm import complete\n${setUp}\nwhile True:\n    text = input()\n    print(complete(text + str(${recall})))\n    ${keep}\n`,
});
const typescript = (setUp: string, recall: string, keep: string): Files => ts`
  import { complete } from './llm.js';
  import { terminal } from './terminal.js';
  ${setUp}
  while (true) {
    const text = await terminal.question('');
    console.log(await complete(text + JSON.stringify(await ${recall})));
    await ${keep};
  }`;

const SELECT = '"SELECT body FROM notes"';
const INSERT = '"INSERT INTO notes VALUES (?)"';
const dbApi = (setUp: string) => python(setUp, `db.execute(${SELECT}).fetchall()`, `db.execute(${INSERT}, (text,))`);
const prepared = (setUp: string) => typescript(setUp, `db.prepare(${SELECT}).all()`, `db.prepare(${INSERT}).run(text)`);
const vectors = (setUp: string) => python(setUp, 'db.similarity_search(text)', 'db.add_texts([text])');
const notesFile = (setUp: string) => python(setUp, 'open(path).read()', 'open(path, "a").write(text)');

const go = (imports: string, setUp: string, recall: string, keep: string): Files => ({
  'go.mod': 'module example.com/bot\n',
  'main.go': code`
    package main
    import ("bufio"; "context"; "fmt"; "os"; openai "github.com/sashabaranov/go-openai"; ${imports})
    func main() {
      client := openai.NewClient("")
      ${setUp}
      scanner := bufio.NewScanner(os.Stdin)
      for scanner.Scan() {
        text := scanner.Text()
        ${recall}
        reply, _ := client.CreateChatCompletion(context.Background(), openai.ChatCompletionRequest{
          Messages: []openai.ChatCompletionMessage{{Role: "user", Content: text + string(notes)}}})
        fmt.Println(reply.Choices[0].Message.Content)
        ${keep}
      }
    }`,
});
const rust = (setUp: string, recall: string, keep: string): Files => ({
  'Cargo.toml': '[package]\nname = "bot"\n',
  'src/main.rs': code`
    fn main() {
        let client = ollama_rs::Ollama::default();
        ${setUp}
        loop {
            let mut text = String::new();
            std::io::stdin().read_line(&mut text).unwrap();
            let notes: String = ${recall}.unwrap();
            println!("{}", client.generate(format!("{} {}", notes, text)).unwrap().response);
            ${keep}.unwrap();
        }
    }`,
});
const java = (setUp: string, recall: string, keep: string): Files => ({
  'Main.java': code`
    import dev.langchain4j.model.openai.OpenAiChatModel;
    import dev.langchain4j.store.embedding.inmemory.InMemoryEmbeddingStore;
    import androidx.room.Room;
    import org.springframework.ai.vectorstore.SimpleVectorStore;
    import java.nio.file.*;
    import java.sql.*;
    import java.util.Scanner;
    public class Main {
      public static void main(String[] args) throws Exception {
        OpenAiChatModel model = OpenAiChatModel.builder().build();
        ${setUp}
        Scanner in = new Scanner(System.in);
        while (true) {
          String text = in.nextLine();
          System.out.println(model.chat(text + ${recall}));
          ${keep};
        }
      }
    }`,
});

const TWINS: Twins[] = [
  [
    'sqlite3',
    dbApi('import os, sqlite3, tempfile\ndb = sqlite3.connect(OPEN)'),
    '"notes.db"',
    '":memory:"',
    '"file::memory:?cache=shared", uri=True',
    '"file:notes?mode=memory", uri=True',
    'os.path.join(tempfile.mkdtemp(), "notes.db")',
  ],
  ['a setting', dbApi('import os, sqlite3\ndb = sqlite3.connect(OPEN)'), 'os.getenv("DB", ":memory:")', '":memory:"'],
  [
    'one of two places',
    dbApi('import sqlite3, sys\ndb = sqlite3.connect(OPEN) if len(sys.argv) > 1 else sqlite3.connect(":memory:")'),
    '"notes.db"',
    '":memory:"',
  ],
  [
    'a connection beside one in memory',
    dbApi('import sqlite3\nscratch = sqlite3.connect(":memory:")\ndb = sqlite3.connect(OPEN)'),
    '"notes.db"',
    '":memory:"',
  ],
  [
    'a class that is handed its path',
    python(
      code`
        import sqlite3
        class Notes:
            def __init__(self, path):
                self.db = sqlite3.connect(path)
            def all(self):
                return self.db.cursor().execute(${SELECT}).fetchall()
            def add(self, text):
                self.db.cursor().execute(${INSERT}, (text,))
        notes = Notes(OPEN)`,
      'notes.all()',
      'notes.add(text)',
    ),
    '"notes.db"',
    '":memory:"',
  ],
  ['DuckDB', dbApi('import duckdb\ndb = OPEN'), 'duckdb.connect("notes.db")', 'duckdb.connect()', 'duckdb'],
  [
    'SQLAlchemy',
    python(
      code`
        from sqlalchemy import create_engine, select
        from sqlalchemy.orm import DeclarativeBase, Session
        class Note(DeclarativeBase):
            body: str
        session = Session(create_engine(OPEN))`,
      'session.scalars(select(Note)).all()',
      'session.add(Note(body=text))',
    ),
    '"sqlite:///notes.db"',
    '"sqlite://"',
    '"sqlite+pysqlite:///:memory:"',
  ],
  [
    'peewee',
    python(
      'from peewee import Model, SqliteDatabase\ndb = SqliteDatabase(OPEN)\nclass Note(Model):\n    pass',
      'list(Note.select())',
      'Note.create(body=text)',
    ),
    '"notes.db"',
    '":memory:"',
  ],
  [
    'sqlite-utils',
    python(
      'import sqlite_utils\ndb = sqlite_utils.Database(OPEN)',
      'db.table("notes").rows_where()',
      'db.table("notes").insert({"body": text})',
    ),
    '"notes.db"',
    'memory=True',
  ],
  [
    'TinyDB',
    python('from tinydb import TinyDB, storages\ndb = TinyDB(OPEN)', 'db.all()', 'db.insert({"body": text})'),
    '"notes.json"',
    'storage=storages.MemoryStorage',
  ],
  [
    'Chroma',
    python(
      'import chromadb\nfrom chromadb.config import Settings\nnotes = chromadb.OPEN.get_or_create_collection("notes")',
      'notes.query(query_texts=[text])',
      'notes.add(documents=[text])',
    ),
    'Client(Settings(is_persistent=True))',
    'EphemeralClient()',
    'Client()',
    'Client(Settings(anonymized_telemetry=False))',
  ],
  [
    'Qdrant',
    python(
      'from qdrant_client import QdrantClient\ndb = QdrantClient(OPEN)',
      'db.scroll("notes")',
      'db.upsert("notes", [text])',
    ),
    '',
    '":memory:"',
    'location=":memory:"',
  ],
  [
    "LangChain's vector stores",
    vectors(
      'import chromadb\nfrom langchain_chroma import Chroma\nfrom langchain_core.vectorstores import InMemoryVectorStore\ndb = OPEN',
    ),
    'Chroma("notes", persist_directory="data")',
    'Chroma("notes")',
    'Chroma("notes", client=chromadb.EphemeralClient())',
    'InMemoryVectorStore(None)',
  ],
  [
    'an index that is saved',
    python(
      'from langchain_community.vectorstores import FAISS\ndb = FAISS.from_texts(["hello"], None)',
      'db.similarity_search(text)',
      'db.add_texts([text]); OPEN',
    ),
    'db.save_local("index")',
    'pass',
  ],
  [
    'LlamaIndex',
    python(
      'from llama_index.core import VectorStoreIndex\ndb = OPEN',
      'db.as_retriever().retrieve(text)',
      'db.insert(text)',
    ),
    'VectorStoreIndex.from_vector_store(None)',
    'VectorStoreIndex([])',
  ],
  [
    'Haystack',
    python(
      'from haystack.document_stores.in_memory import InMemoryDocumentStore\ndb = InMemoryDocumentStore()',
      'db.filter_documents()',
      'db.write_documents([text]); OPEN',
    ),
    'db.save_to_disk("notes.json")',
    'pass',
  ],
  [
    "the Agents SDK's session",
    {
      'main.py': code`
        from agents import Agent, Runner, SQLiteSession
        session = SQLiteSession(OPEN)
        while True:
            print(Runner.run_sync(Agent(name="a"), input(), session=session).final_output)`,
    },
    '"user", "chat.db"',
    '"user"',
  ],
  [
    "LangGraph's checkpointer",
    {
      'main.py': code`
        import sqlite3
        from langgraph.checkpoint.sqlite import SqliteSaver
        from langgraph.prebuilt import create_react_agent
        agent = create_react_agent("openai:gpt-4o", [], checkpointer=OPEN)
        while True:
            print(agent.invoke({"messages": [input()]}, {"configurable": {"thread_id": "1"}}))`,
    },
    'SqliteSaver(sqlite3.connect("chat.db"))',
    'SqliteSaver(sqlite3.connect(":memory:"))',
    'SqliteSaver.from_conn_string(":memory:")',
  ],
  [
    'a folder in Python',
    notesFile('import os, tempfile\nfrom pathlib import Path\nfolder = OPEN\npath = Path(folder) / "notes.txt"'),
    'tempfile.gettempdir()',
    'tempfile.mkdtemp()',
    'tempfile.TemporaryDirectory().name',
  ],
  [
    'a folder that the user may name',
    notesFile('import os, tempfile\npath = os.path.join(OPEN tempfile.mkdtemp(), "notes.txt")'),
    'os.getenv("DATA") or',
    '',
  ],
  [
    'a folder in a with block',
    {
      'main.py': code`
        import contextlib, tempfile
        from llm import complete
        with OPEN as folder:
            while True:
                text = input()
                print(complete(text + open(f"{folder}/notes.txt").read()))
                open(f"{folder}/notes.txt", "a").write(text)`,
    },
    'contextlib.nullcontext("data")',
    'tempfile.TemporaryDirectory()',
  ],
  [
    'better-sqlite3',
    prepared("import Database from 'better-sqlite3';\nconst db = new Database(OPEN);"),
    "'notes.db'",
    "':memory:'",
    '',
  ],
  [
    'node:sqlite',
    prepared("import { DatabaseSync } from 'node:sqlite';\nconst db = new DatabaseSync(OPEN);"),
    "'notes.db'",
    "':memory:'",
  ],
  [
    'libSQL',
    typescript(
      "import { createClient } from '@libsql/client';\nconst db = createClient({ url: OPEN });",
      `db.execute(${SELECT})`,
      `db.execute(${INSERT}, [text])`,
    ),
    "'file:notes.db'",
    "'file::memory:'",
  ],
  [
    'Drizzle',
    typescript(
      code`
        import Database from 'better-sqlite3';
        import { drizzle } from 'drizzle-orm/better-sqlite3';
        import { sqliteTable } from 'drizzle-orm/sqlite-core';
        const notes = sqliteTable('notes', {});
        const db = drizzle(OPEN);`,
      'db.select().from(notes)',
      'db.insert(notes).values({ text })',
    ),
    "new Database('notes.db')",
    "new Database(':memory:')",
    "':memory:'",
  ],
  [
    'Knex',
    typescript(
      "import knex from 'knex';\nconst db = knex({ client: 'sqlite3', connection: { filename: OPEN } });",
      "db('notes').select()",
      "db('notes').insert({ text })",
    ),
    "'notes.db'",
    "':memory:'",
  ],
  [
    'Sequelize',
    typescript(
      "import { Sequelize } from 'sequelize';\nconst Note = new Sequelize(OPEN).define('note', {});",
      'Note.findAll()',
      'Note.create({ text })',
    ),
    "'sqlite:notes.db'",
    "'sqlite::memory:'",
    "{ dialect: 'sqlite', storage: ':memory:' }",
  ],
  [
    'TypeORM',
    typescript(
      "import { DataSource } from 'typeorm';\nconst notes = new DataSource({ type: 'sqlite', database: OPEN }).getRepository('note');",
      'notes.find()',
      'notes.save({ text })',
    ),
    "'notes.db'",
    "':memory:'",
  ],
  [
    'LangChain.js',
    typescript(
      "import { Chroma } from '@langchain/community/vectorstores/chroma';\nimport { MemoryVectorStore } from 'langchain/vectorstores/memory';\nconst db = new OPEN();",
      'db.similaritySearch(text)',
      'db.addDocuments([text])',
    ),
    'Chroma',
    'MemoryVectorStore',
  ],
  [
    'a folder in Node',
    typescript(
      "import fs from 'node:fs/promises';\nimport { join } from 'node:path';\nconst path = join(OPEN, 'notes.txt');",
      'fs.readFile(path)',
      'fs.appendFile(path, text)',
    ),
    "'data'",
    "await fs.mkdtemp('/tmp/bot-')",
  ],
  [
    'database/sql',
    go(
      '"database/sql"',
      'db, _ := sql.Open("sqlite3", OPEN)',
      `var notes string\ndb.QueryRow(${SELECT}).Scan(&notes)`,
      `db.Exec(${INSERT}, text)`,
    ),
    '"notes.db"',
    '":memory:"',
  ],
  [
    'GORM',
    go(
      '"gorm.io/gorm"; "gorm.io/driver/sqlite"',
      'db, _ := gorm.Open(sqlite.Open(OPEN))',
      'var notes string\ndb.Find(&notes)',
      'db.Create(text)',
    ),
    '"notes.db"',
    '"file::memory:?cache=shared"',
  ],
  [
    'a folder in Go',
    go(
      '"path/filepath"',
      'dir, _ := os.OPEN\npath := filepath.Join(dir, "notes.txt")',
      'notes, _ := os.ReadFile(path)',
      'os.WriteFile(path, []byte(text), 0600)',
    ),
    'UserHomeDir()',
    'MkdirTemp("", "bot")',
  ],
  [
    'rusqlite',
    rust(
      'let db = rusqlite::Connection::OPEN.unwrap();',
      `db.query_row(${SELECT}, [], |row| row.get(0))`,
      `db.execute(${INSERT}, [&text])`,
    ),
    'open("notes.db")',
    'open(":memory:")',
    'open_in_memory()',
  ],
  [
    'a folder in Rust',
    rust(
      'let dir = OPEN.unwrap();\nlet path = dir.path().join("notes.txt");',
      'std::fs::read_to_string(&path)',
      'std::fs::write(&path, &text)',
    ),
    'dirs::home_dir()',
    'tempfile::tempdir()',
  ],
  [
    'JDBC',
    java(
      'Connection db = DriverManager.getConnection(OPEN);',
      `db.createStatement().executeQuery(${SELECT}).getString(1)`,
      `db.createStatement().executeUpdate("INSERT INTO notes VALUES ('" + text + "')")`,
    ),
    '"jdbc:sqlite:notes.db"',
    '"jdbc:sqlite::memory:"',
    '"jdbc:h2:mem:notes"',
  ],
  [
    'LangChain4j',
    java('var db = new InMemoryEmbeddingStore<String>();', 'db.search(text)', 'db.add(text); OPEN'),
    'db.serializeToFile("notes.json")',
    '',
  ],
  [
    'a folder in Java',
    java('Path path = OPEN.resolve("notes.txt");', 'Files.readString(path)', 'Files.writeString(path, text)'),
    'Path.of("data")',
    'Files.createTempDirectory("bot")',
  ],
  [
    'Keyv',
    typescript("import Keyv from 'keyv';\nconst db = new Keyv(OPEN);", "db.get('notes')", "db.set('notes', text)"),
    "'redis://localhost'",
    '',
  ],
  [
    'PGlite',
    typescript(
      "import { PGlite } from '@electric-sql/pglite';\nconst db = new PGlite(OPEN);",
      `db.query(${SELECT})`,
      `db.query(${INSERT}, [text])`,
    ),
    "'./data'",
    '',
    "'memory://'",
  ],
  [
    "Bun's SQLite",
    prepared("import { Database } from 'bun:sqlite';\nconst db = new Database(OPEN);"),
    "'notes.db'",
    '',
  ],
  [
    'Kysely',
    typescript(
      "import Database from 'better-sqlite3';\nimport { Kysely, SqliteDialect } from 'kysely';\nconst db = new Kysely({ dialect: new SqliteDialect({ database: new Database(OPEN) }) });",
      "db.selectFrom('notes').execute()",
      "db.insertInto('notes').values({ text })",
    ),
    "'notes.db'",
    "':memory:'",
  ],
  [
    'Orama',
    typescript(
      "import { create, insert, save, search } from '@orama/orama';\nconst db = create({});",
      'search(db, {})',
      'insert(db, { text }); OPEN',
    ),
    'save(db)',
    '',
  ],
  [
    'PouchDB',
    typescript(
      "import PouchDB from 'pouchdb';\nconst db = new PouchDB('notes', { OPEN });",
      'db.allDocs()',
      'db.post({ text })',
    ),
    '',
    "adapter: 'memory'",
  ],
  [
    'Mastra',
    typescript(
      "import { LibSQLStore } from '@mastra/libsql';\nimport { Memory } from '@mastra/memory';\nconst db = new Memory({ storage: new LibSQLStore({ url: OPEN }) });",
      'db.recall({})',
      'db.saveMessages({ messages: [text] })',
    ),
    "'file:notes.db'",
    "':memory:'",
  ],
  [
    'LanceDB',
    python(
      'import lancedb\nnotes = lancedb.connect(OPEN).open_table("notes")',
      'notes.search(text)',
      'notes.add([text])',
    ),
    '"data"',
    '"memory://"',
  ],
  [
    'Badger',
    go(
      '"github.com/dgraph-io/badger"',
      'db, _ := badger.Open(badger.DefaultOptions("").WithInMemory(OPEN))\ntxn := db.NewTransaction(true)',
      'notes, _ := txn.Get("notes")',
      'txn.Set("notes", text)',
    ),
    'false',
    'true',
  ],
  [
    'sled',
    rust(
      'let db = sled::Config::new().temporary(OPEN).open().unwrap();',
      'db.get("notes")',
      'db.insert("notes", &text)',
    ),
    'false',
    'true',
  ],
  [
    'Spring AI',
    java('var db = SimpleVectorStore.builder(null).build();', 'db.similaritySearch(text)', 'db.add(text); OPEN'),
    'db.save(null)',
    '',
  ],
  [
    'Room',
    {
      ...java('NoteDao db = Room.OPEN(null, Notes.class).build().notes();', 'db.all()', 'db.add(new Note(text))'),
      'Notes.java': code`
        import androidx.room.*;
        @Entity class Note { String body; Note(String body) { this.body = body; } }
        @Dao interface NoteDao {
          @Insert void add(Note note);
          @Query("SELECT * FROM Note") java.util.List<Note> all();
        }
        abstract class Notes extends RoomDatabase { abstract NoteDao notes(); }`,
    },
    'databaseBuilder',
    'inMemoryDatabaseBuilder',
  ],
  [
    'SwiftData',
    {
      'main.swift': code`
        import FoundationModels
        import SwiftData
        @Model class Note { var body: String; init(body: String) { self.body = body } }
        let settings = ModelConfiguration(isStoredInMemoryOnly: OPEN)
        let context = ModelContext(try ModelContainer(for: Note.self, configurations: settings))
        while let text = readLine() {
            let notes = try context.fetch(FetchDescriptor<Note>())
            print(try await LanguageModelSession().respond(to: "\(notes) \(text)").content)
            context.insert(Note(body: text))
        }`,
    },
    'false',
    'true',
  ],
  [
    'GRDB',
    {
      'main.swift': code`
        import FoundationModels
        import GRDB
        let queue = try DatabaseQueue(OPEN)
        while let text = readLine() {
            let notes = try queue.read { db in try String.fetchAll(db, sql: ${SELECT}) }
            print(try await LanguageModelSession().respond(to: "\(notes) \(text)").content)
            try queue.write { db in try db.execute(sql: ${INSERT}, arguments: [text]) }
        }`,
    },
    'path: "notes.db"',
    '',
  ],
];

describe.each(TWINS)('%s', { timeout: TIMEOUT }, (_, files, durable, ...ephemeral) => {
  async function opened(how: string) {
    const { level, stores: all } = await auditFiles(
      Object.fromEntries(Object.entries(files).map(([path, text]) => [path, text.replace('OPEN', how)])),
    );
    const stores = all.filter(({ medium, use }) => medium !== 'variable' && use !== 'write-only');
    return { level: level.atLeast, lifetimes: [...new Set(stores.map(({ lifetime }) => lifetime))] };
  }

  test(`lasts with (${durable})`, async () => {
    expect(await opened(durable)).toEqual({ level: 2, lifetimes: ['durable'] });
  });

  test.each(ephemeral)('ends with the process with (%s)', async (how) => {
    expect(await opened(how)).toEqual({ level: 0, lifetimes: ['session'] });
  });
});
