import { LateLinker } from './late.ts';
import { textOf } from './paths.ts';
import { Recent } from './recent.ts';
import type { ToolRule } from './schema.ts';
import type { Setting, Step } from './steps.ts';
import { keptIn, type Sought, soughtIn, Texts, withSkill } from './texts.ts';
import { type Meaning, meaningOf } from './tools.ts';
import { type Draft, keyOf, type Links, LONGEST_READ, type Store, Writer } from './writer.ts';

/** Many formats have no field for failure, and a write that failed must not count as kept. */
const FAILURE = /^\W*(tool_use_error|error|failed|failure|exception|traceback|denied|permission denied)\b/i;

interface Turn {
  prompt: string;
  self: boolean;
}
interface Evidence extends Links {
  /** What may have come from memory. */
  sought: Sought;
}
interface Call extends Meaning {
  tool: string;
  input: string;
  links: Evidence;
  self: boolean;
  approved: boolean;
}

/** Turns one agent's steps into events, and links them where an id or a text supports it. */
export class Linker {
  readonly writer: Writer;
  readonly late: LateLinker;
  readonly #recalls = new Recent<true>(100_000);
  readonly #texts = new Texts();
  readonly #turns = new Recent<Turn>(100_000);
  readonly #calls = new Recent<Call>(1000);

  constructor(store: Store, agent: string) {
    this.writer = new Writer(store, agent);
    this.late = new LateLinker(store, agent, this.#texts);
    // A write that came in an export has only its summary.
    for (const { id, session, ts, kind, origin, summary } of store.events({ agent })) {
      if (origin !== 'imported' || (kind !== 'remember' && kind !== 'revise')) continue;
      this.#texts.keep({ id, session, ts, phrases: keptIn(summary, summary.split(': ', 1)[0]) });
    }
    for (const clue of store.clues(agent, 'kept')) this.#texts.keep(clue);
  }

  add(at: Setting, steps: Step[], rules: ToolRule[]): void {
    let turn = this.#turnOf(at);
    for (const step of steps) {
      if (step.is === 'prompt') turn = this.#prompt(at, step) ?? turn;
      else if (step.is === 'reply') this.#reply(at, step, turn);
      else if (step.is === 'load') this.#load(at, step);
      else if (step.is === 'call') this.#call(at, step, turn, rules);
      else this.#result(at, step, this.#calls.get(keyOf(at, 'call', step.id)) ?? this.#call(at, step, turn, rules));
    }
    if (!turn) return;
    for (const name of [at.turn, at.node]) if (name) this.#turns.set(keyOf(at, 'turn', name), turn);
  }

  #turnOf(at: Setting): Turn | undefined {
    const name = at.turn ?? at.parent;
    if (!name) return undefined;
    const turn = this.#turns.get(keyOf(at, 'turn', name));
    if (turn) return turn;
    const wake = this.writer.find(at, 'wake', name);
    const prompt = wake ?? this.writer.find(at, 'prompt', name);
    return prompt ? { prompt, self: wake !== undefined } : undefined;
  }

  #evidence(at: Setting, step: Step, written: string, turn: Turn | undefined, skill?: string): Evidence {
    const sought = withSkill(this.#texts.injected(at, step.context), skill);
    return {
      byId: [...step.saw.map((id) => this.writer.find(at, 'result', id)), turn?.prompt],
      byText: [...this.#writers(at, sought), ...this.#texts.sources(at, `${written}\n${step.context}`)],
      sought,
    };
  }

  #writers(at: Setting, sought: Sought): string[] {
    return this.#texts.writers(at, sought).map(({ id }) => id);
  }

  #emitAct(at: Setting, role: string, name: string, draft: Draft, evidence: Evidence): string {
    const id = this.writer.emit(at, role, name, draft, evidence);
    const phrases = this.#texts.unnoted(at, role, evidence.sought.phrases);
    this.late.note({ id, role: 'sought', session: at.session, ts: at.ts, phrases, asked: [] });
    return id;
  }

  #recall(at: Setting, role: string, { id: name, text }: Step, summary: string, sought: Sought): void {
    const id = this.writer.emit(at, role, name, { kind: 'recall', summary }, { byText: this.#writers(at, sought) });
    this.#texts.hear(at, text, id);
    this.#recalls.set(id, true);
    // With neither a text nor a time, nothing would show that a write came first.
    if (text !== '' || at.ts) this.late.note({ id, role: 'sought', session: at.session, ts: at.ts, ...sought });
  }

  #prompt(at: Setting, { id, text, self }: Step): Turn | undefined {
    if (!text.trim() && !self) return undefined;
    const summary = text.trim() || 'Woke with no request';
    const prompt = this.writer.emit(at, self ? 'wake' : 'prompt', id, { kind: 'observe', summary });
    this.#texts.hear(at, text, prompt);
    return { prompt, self };
  }

  #reply(at: Setting, step: Step, turn: Turn | undefined): void {
    if (!step.text.trim()) return;
    const trigger = step.self || turn?.self ? 'self' : 'request';
    const draft: Draft = { kind: 'act', summary: step.text, trigger, form: 'communication' };
    this.#emitAct(at, 'reply', step.id, draft, this.#evidence(at, step, step.text, turn));
    this.#texts.hear(at, step.text);
  }

  #load(at: Setting, step: Step): void {
    const { text, file } = step;
    if (!text.trim() && !file) return;
    this.#recall(at, 'load', step, `Loaded ${[file, text].filter(Boolean).join(': ')}`, soughtIn(text, { file }));
  }

  #call(at: Setting, step: Step, turn: Turn | undefined, rules: ToolRule[]): Call | undefined {
    if (!step.tool) return undefined;
    const input = textOf(step.input);
    const meaning = meaningOf(step.tool, step.input, rules);
    const call: Call = {
      ...meaning,
      kind: step.reads && meaning.kind !== 'recall' ? 'observe' : (meaning.kind ?? 'act'),
      tool: step.tool,
      input: input.slice(0, LONGEST_READ),
      links: this.#evidence(at, step, input, turn, meaning.kind === 'act' ? meaning.skill : undefined),
      self: step.self || turn?.self === true,
      approved: step.approved,
    };
    this.#calls.set(keyOf(at, 'call', step.id), call);
    this.#texts.hear(at, input);
    // Any other call waits for its result, which shows whether it worked.
    if (call.kind === 'act') this.#act(at, step.id, call);
    return call;
  }

  #act(at: Setting, id: string, { tool, input, self, form = 'execution', links }: Call): string {
    const draft: Draft = { kind: 'act', summary: `${tool} ${input}`, trigger: self ? 'self' : 'request', form };
    return this.#emitAct(at, 'call', id, draft, links);
  }

  #result(at: Setting, step: Step, call: Call | undefined): void {
    const { id, text } = step;
    const failed = step.failed || FAILURE.test(text.slice(0, 200));
    const summary = `${call?.tool ?? 'The call'} ${failed ? 'failed' : 'returned'}${text.trim() ? `: ${text}` : ''}`;
    let act = this.writer.find(at, 'call', id);
    if (!act && (call?.kind === 'remember' || call?.kind === 'revise')) {
      if (failed && !this.writer.find(at, 'write', id)) act = this.#act(at, id, call);
      else this.#write(at, step, call);
    }
    if (act) {
      this.#texts.hear(
        at,
        text,
        this.writer.emit(at, 'result', id, { kind: 'outcome', summary, about: act }, { byId: [act] }),
      );
    } else if (call?.kind === 'recall' && !failed) {
      this.#recall(at, 'result', step, summary, withSkill(soughtIn(text, { query: call.input }), call.skill));
    } else if (call?.kind === 'recall' || call?.kind === 'observe') {
      this.#texts.hear(at, text, this.writer.emit(at, 'result', id, { kind: 'observe', summary }));
    }
  }

  #write(at: Setting, step: Step, call: Call): void {
    const summary = `${call.file ?? call.tool}: ${call.kept}`;
    const governance = call.approved || step.approved ? 'approved' : 'none';
    const target = (call.target ?? call.file ?? call.tool).slice(-200);
    const draft: Draft =
      call.kind === 'revise'
        ? { kind: 'revise', summary, target, made_by: 'agent', governance }
        : { kind: 'remember', summary };
    const id = this.writer.emit(at, 'write', step.id, draft, call.links);
    const kept = { id, session: at.session, ts: at.ts, phrases: keptIn(call.kept, call.file) };
    this.#texts.keep(kept);
    const repeats = call.links.byText.some((source) => this.#recalls.get(source));
    this.late.note({ ...kept, role: 'kept', asked: [] }, repeats);
  }
}
