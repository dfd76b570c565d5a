import { expect, test } from 'vitest';
import { auditFiles, code, type Files, pair, py, TIMEOUT, ts } from '../support/cells.ts';

const DJANGO = code`
  from django.db import models

  class Stamped(models.Model):
      made = models.DateTimeField()

  class Topic(Stamped):
      title = models.TextField()

  class Note(Stamped):
      topic = models.ForeignKey(Topic, related_name="notes")
      body = models.TextField()`;

const ALCHEMY = code`
  from sqlalchemy import Column, Text, select
  from sqlalchemy.orm import DeclarativeBase, Session

  class Base(DeclarativeBase):
      @classmethod
      def every(cls, session: Session):
          return session.scalars(select(cls)).all()

      def keep(self, session: Session):
          session.add(self)

  class Topic(Base):
      body = Column(Text)

  class Note(Base):
      body = Column(Text)`;

function program(tables: string, read: string, write: string): Files {
  const main = code`
    from asgiref.sync import sync_to_async
    from sqlalchemy import insert, select
    from sqlalchemy.orm import Session
    from llm import complete
    from tables import Note, Topic

    session = Session()

    def newest(table):
        return table.objects.order_by("made").first()

    question = input("> ")
    print(complete(str([row.body for row in ${read}]) + question))
    ${write}`;
  return { 'tables.py': tables, 'main.py': main };
}

const WAYS = [
  [
    'SQLAlchemy, a query with parameters',
    ALCHEMY,
    'session.execute(select(Note), {})',
    'session.add(Note(body=question))',
    'add(Note(',
  ],
  ['Django, a manager', DJANGO, 'Note.objects.all()', 'Note.objects.acreate(body=question)', 'Note.objects.ac'],
  [
    'Django, a wrapped call',
    DJANGO,
    'Note.objects.all()',
    'sync_to_async(Note.objects.create)(body=question)',
    '(Note.',
  ],
  [
    'Django, a loaded row',
    DJANGO,
    'Note.objects.all()',
    'last = newest(Note); last.body = question; last.save()',
    't(Note)',
  ],
  [
    'SQLAlchemy, rows of a statement',
    ALCHEMY,
    'session.query(Note)',
    'session.execute(insert(Note), [{"body": question}])',
    'insert(Note)',
  ],
  [
    'SQLAlchemy, an update',
    ALCHEMY,
    'session.scalars(select(Note))',
    'session.query(Note).update({"body": question})',
    'query(Note)',
  ],
  ['SQLAlchemy, an assignment', ALCHEMY, 'session.query(Note)', 'session.get(Note, 1).body = question', 'get(Note'],
  ['SQLAlchemy, in bulk', ALCHEMY, 'session.query(Note)', 'session.bulk_save_objects([Note(body=question)])', '[Note('],
  ['SQLAlchemy, helpers of the base', ALCHEMY, 'Note.every(session)', 'Note(body=question).keep(session)', 'Note(body'],
];

for (const [name, tables, read, write, named] of WAYS)
  pair(name, 'M->A', program(tables, read, write), [named, named.replace('Note', 'Topic')]);

pair(
  'Django, a related manager',
  'M->A',
  program(DJANGO, 'Note.objects.all()', 'Topic.objects.get(id=1).notes.create(body=question)'),
  ['.notes.create(', '.save('],
);

pair(
  'SQLAlchemy, an assignment to a row and not to its copy',
  'M->A',
  program(
    `${ALCHEMY}\nclass Draft:\n    body: str\n\ndef load(session: Session) -> Note:\n    return adapt(session.get(Note, 1))\n`,
    'session.query(Note)',
    'import tables; tables.load(session).body = question',
  ),
  ['-> Note', '-> Draft'],
);

test('each model class is a store of its own name', { timeout: TIMEOUT }, async () => {
  const write = 'Note.objects.create(body=question); Topic(title=question).save()';
  const { stores } = await auditFiles(program(DJANGO, 'Note.objects.all()', write));
  expect(stores.map(({ name, use }) => `${name} ${use}`).sort()).toEqual(['Note memory', 'Topic write-only']);
});

pair(
  'a class that declares columns with an unlisted library',
  'M->A',
  py`
  from rowdy import Row, Words
  from llm import complete

  class Note(Row):
      title = Words()
      body = Words()

  question = input("> ")
  print(complete(str([row.body for row in Note.everything()]) + question))
  note = Note(body=question)
  note.flush()`,
  ['note.flush()', 'print(note)'],
);

pair(
  'TypeScript, SQL given to an unlisted driver',
  'M->A',
  ts`
  import { connect } from 'tiny-driver';
  import { complete } from './llm.js';

  const shed = connect('notes.db');
  const question = process.argv[2];
  console.log(await complete(shed.perform('select body from notes order by id') + question));
  shed.perform('insert into notes (body) values (?)', [question]);`,
  ['insert into notes', 'insert into visits'],
);

pair(
  'Go, generated queries behind an interface',
  'M->A',
  {
    'go.mod': 'module example.test/notes\n',
    'main.go': code`
      package main

      import (
        "context"
        "database/sql"
        "fmt"
        "os"

        "github.com/tmc/langchaingo/llms"
      )

      const addNote = \`-- name: AddNote :exec
      INSERT INTO notes (body) VALUES (?)\`

      const lastNote = \`-- name: LastNote :one
      SELECT body FROM notes\`

      type DBTX interface {
        QueryRowContext(context.Context, string, ...interface{}) *sql.Row
      }

      type Queries struct{ db DBTX }

      func (q *Queries) row(ctx context.Context, query string, args ...interface{}) *sql.Row {
        return q.db.QueryRowContext(ctx, query, args...)
      }

      func main() {
        ctx := context.Background()
        q := &Queries{db: open()}
        var body string
        q.row(ctx, lastNote).Scan(&body)
        reply, _ := llms.GenerateFromSinglePrompt(ctx, nil, body+os.Args[1])
        fmt.Println(reply)
        q.row(ctx, addNote, os.Args[1])
      }`,
  },
  ['INSERT INTO notes', 'INSERT INTO visits'],
);

pair(
  'Prisma, rows that are made and returned',
  'M->A',
  ts`
  import { PrismaClient } from '@prisma/client';
  import { complete } from './llm.js';

  const db = new PrismaClient();
  const question = process.argv[2];
  console.log(await complete((await db.note.findMany()) + question));
  await db.note.createManyAndReturn({ data: [{ body: question }] });`,
  ['db.note.createMany', 'db.visit.createMany'],
);
