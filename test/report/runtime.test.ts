import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { renderRuntime } from '../../src/report/runtime/index.ts';
import { auditFiles, code, TIMEOUT } from '../support/cells.ts';

vi.setConfig({ testTimeout: TIMEOUT });

const NOTES = code`
  import fcntl, os, subprocess, sys
  MAX_BYTES = 100

  def inside(root, name):
      resolved = os.path.realpath(name)
      if not resolved.startswith(root):
          raise ValueError("outside")
      return resolved

  def save(path, text):
      if len(text) > MAX_BYTES:
          raise ValueError("too long")
      tmp = path + ".part"
      with open(tmp, "w") as out:
          fcntl.flock(out, fcntl.LOCK_EX)
          out.write(text)
      os.replace(tmp, path)

  def add(args):
      if args.dry_run:
          return
      save("notes.json", inside(args.root, args.text))

  def wipe(args):
      if input("Sure? ") == "y":
          os.remove("notes.json")

  def main(args):
      if args.command == "add":
          add(args)
      elif args.command == "wipe":
          wipe(args)
      elif args.command == "sync":
          subprocess.run(["git", "push"], timeout=5)

  if __name__ == "__main__":
      main(sys.argv)
`;

const notes = (from = '', to = '') => auditFiles({ 'notes.py': NOTES.replace(from, to) });
const routeOf = ({ runtime }, name) => runtime.routes.find((route) => route.name === name);
const effectsOf = (audit, name) => routeOf(audit, name).effects.map(({ kind, heldBy }) => [kind, ...heldBy].join(' '));
const kindsOf = ({ runtime }) => runtime.controls.filter(({ lead }) => !lead).map(({ kind }) => kind);

function expectEachIdDeclaredOnce(report) {
  const declared = [...report.matchAll(/^#### (RT-\S+)$/gm)].map(([, id]) => id);
  expect(declared).toEqual([...new Set(declared)]);
  expect(declared).toEqual(expect.arrayContaining([...report.matchAll(/\[(RT-[^\]]+)\]\(#/g)].map(([, id]) => id)));
  return declared;
}

test('each command has its own effects, gates and files', async () => {
  const audit = await notes();
  expect(effectsOf(audit, 'add')).toEqual(['move dry-run', 'write dry-run']);
  expect(effectsOf(audit, 'wipe')).toEqual(['delete confirmation']);
  expect(effectsOf(audit, 'sync')).toEqual(['execute']);
  expect(routeOf(audit, 'add').objects).toEqual(['file-notes-json']);
  expect(routeOf(audit, 'sync').objects).toEqual([]);
  expect(kindsOf(audit)).toEqual(['confirmation', 'dry-run', 'path-check', 'limit', 'timeout', 'atomic-write', 'lock']);
  expect(audit.runtime.bypasses.map(({ kind, name }) => `${kind} ${name}`)).toContain('dry-run subprocess.run');
});

test.each([
  ['dry-run', 'if args.dry_run:', 'if not args.dry_run:'],
  ['confirmation', 'input("Sure? ")', 'args.confirmed'],
  ['path-check', 'raise ValueError("outside")', 'print("outside")'],
  ['limit', 'raise ValueError("too long")', 'print("too long")'],
  ['timeout', 'timeout=5', 'timeout=None'],
  ['atomic-write', 'os.replace(tmp, path)', 'text.replace(tmp, path)'],
  ['lock', 'fcntl.flock', 'out.flock'],
])('a near miss is no %s', async (kind, from, to) => {
  const kinds = kindsOf(await notes(from, to));
  expect(kinds).not.toContain(kind);
  expect(kinds).toHaveLength(6);
});

test('a second path round a gate takes the gate off the effect', async () => {
  const audit = await notes('    if args.dry_run:', '    save("notes.json", "")\n    if args.dry_run:');
  expect(effectsOf(audit, 'add')).toEqual(['move', 'write']);
});

test('a name alone is a lead', async () => {
  const report = renderRuntime(await notes('if input("Sure? ") == "y":', 'if args.confirm():'));
  expect(report).toMatch(/^\| Possible confirmation, in `wipe` .* uninspected \|$/m);
});

test("clap's subcommands are told apart by their arms, the last included", async () => {
  const audit = await auditFiles({
    'Cargo.toml': '[package]\nname = "shelf"\n',
    'src/main.rs': code`
      use std::fs;
      const GUIDE: &str = include_str!("../skills/guide.md");
      #[derive(clap::Subcommand)]
      enum Verb {
          /// Print the shelf
          Show,
          DropAll { dry_run: bool },
      }
      enum Mood {
          Glad,
      }
      fn main() {
          match Cli::parse().verb {
              Verb::Show => {
                  fs::read_to_string("shelf.txt");
              }
              Verb::DropAll { dry_run } => {
                  if !dry_run {
                      fs::remove_file("shelf.txt");
                  }
              }
          }
          match mood() {
              Mood::Glad => fs::write("mood.txt", GUIDE),
          }
      }
    `,
    'skills/guide.md': '# Guide\n\nNever drop the shelf.\n',
  });
  expect(audit.runtime.routes.filter(({ trigger }) => trigger === 'command')).toHaveLength(2);
  expect(effectsOf(audit, 'show')).toEqual(['read']);
  expect(effectsOf(audit, 'drop-all')).toEqual(['delete dry-run']);
  const report = renderRuntime(audit);
  expect(expectEachIdDeclaredOnce(report)).toContain('RT-CLM-command-show');
  expect(report).toMatch(/Never drop the shelf.* claimed \|$/m);
});

test('ids stay when lines move, and an absence says what was searched', async () => {
  const report = renderRuntime(await notes());
  const ids = expectEachIdDeclaredOnce(report);
  expect(ids).toContain('RT-ABS-no-model-call');
  expect(ids).not.toContain('RT-ABS-no-execute-call');
  expect(report).toMatch(/Searched in \d+ functions and module bodies of traced product code at `sha256:/);
  expect(expectEachIdDeclaredOnce(renderRuntime(await notes('MAX_BYTES', '\n\n\nMAX_BYTES')))).toEqual(ids);
});

test('no absence is declared where code went unread, or where there is none', async () => {
  const audit = await notes();
  audit.coverage.code.partial = true;
  expect(renderRuntime(audit)).not.toContain('RT-ABS');
  const prose = renderRuntime(await auditFiles({ 'README.md': '# Notes\n\nA list of notes.\n' }));
  expect(prose).toContain('### Evidenced absences\n\nnone declared in this member');
});

test('a secret in a name reaches neither the audit nor an id', async () => {
  const secret = `ghp_${'a1B2c3'.repeat(6)}`;
  const audit = await notes('"sync"', `"${secret}"`);
  expect(audit.runtime.routes).toHaveLength(4);
  expect(JSON.stringify(audit).toLowerCase()).not.toContain('a1b2c3a1b2c3');
});

test('no name adds a heading, a row or a column', async () => {
  const audit = await notes();
  const shape = (report) =>
    report.split('\n').flatMap((line) => (/^[#|]/.test(line) ? [line.split(/(?<!\\)\|/).length] : []));
  const wanted = shape(renderRuntime(audit));
  const hostile = fc.string({ unit: fc.constantFrom('|', '`', '\n', '# ', '\\', '<b>', 'a'), minLength: 1 });
  fc.assert(
    fc.property(hostile, (name) => {
      const copy = structuredClone(audit);
      const { routes, controls, objects, bypasses } = copy.runtime;
      for (const item of [...routes, ...controls, ...objects, ...bypasses]) item.name = name;
      expect(shape(renderRuntime(copy))).toEqual(wanted);
    }),
    { seed: 6, numRuns: 40 },
  );
});

const DESK = code`
  from flask import Flask, request
  from openai import OpenAI

  app = Flask(__name__)
  client = OpenAI()

  def answer(question):
      earlier = open("notes.txt").read()
      return client.responses.create(model="gpt-4o", input=earlier + question).output_text

  PAGES

  @app.post("/ask")
  def ask():
      reply = answer(request.json["question"])
      open("notes.txt", "a").write(reply)
      return reply
`;
const desk = (pages, body) => {
  const page = (_, n) => `@app.get("/page${n}")\ndef page${n}():\n    return ${body(n)}\n`;
  return auditFiles({ 'desk.py': DESK.replace('PAGES', Array.from({ length: pages }, page).join('\n')) });
};
const rowsOf = (report) => report.match(/^\| `.*` \((request handler|command)\)/gm);

test('an entry that reaches a model is kept after 70 that do not, is told first and is listed alone', async () => {
  const audit = await desk(70, (n) => `open("page${n}.html").read()`);
  expect(audit.runtime.routes).toHaveLength(60);
  const report = renderRuntime(audit);
  expect(report).toMatch(/## Runtime account\n\n### One ordinary invocation\n\n1\. A request comes to `\/ask`/);
  expect(report).toMatch(
    /takes in `request.json`.*through `answer`, and asks a model.*kept in `notes.txt`.*reply can be kept in `notes.txt`/s,
  );
  expect(rowsOf(report)).toEqual(['| `/ask` (request handler)']);
  expect(report).toMatch(/1 was traced to a model call\. Not listed: 59 request handlers\. .* counts 1\d more\./);
  const full = renderRuntime(audit, { full: true });
  expect(rowsOf(full)).toHaveLength(60);
  for (const each of [report, full]) {
    expectEachIdDeclaredOnce(each);
    const quotes = each.match(/^```py\n.*?\n```$/gms);
    expect(quotes).toEqual([...new Set(quotes)]);
  }
});

test('long links make for fewer records, not for a longer report', async () => {
  const audit = await desk(70, (n) => `answer("page ${n}")`);
  const roomy = expectEachIdDeclaredOnce(renderRuntime(audit));
  audit.sources[0].linkBase = `https://example.org/${'long/'.repeat(160)}`;
  const report = renderRuntime(audit);
  expect(Buffer.byteLength(report)).toBeLessThanOrEqual(45_000);
  expect(expectEachIdDeclaredOnce(report).length).toBeLessThan(roomy.length);
  expect(report).toContain('71 were traced to a model call');
});

test('a program with no model call lists the entries that do anything', async () => {
  const report = renderRuntime(await notes());
  expect(rowsOf(report)).toEqual(['add', 'wipe', 'sync'].map((name) => `| \`${name}\` (command)`));
  expect(report).toMatch(/1\. Someone gives the command `add`.*write files in `save` \(.*behind a dry run test/s);
});
