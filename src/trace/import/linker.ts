import { redact } from '../../audit/redact.ts';
import type { Ledger, TraceEvent } from '../types.ts';
import { textOf } from './paths.ts';
import { Recent } from './recent.ts';
import type { ToolRule } from './schema.ts';
import { digest, type Setting, type Step } from './steps.ts';
import { Texts } from './texts.ts';
import { type Meaning, meaningOf } from './tools.ts';

export type Store = Pick<Ledger, 'append' | 'transaction' | 'idOfKey' | 'events'>;

const LONGEST_SUMMARY = 500;
const MOST_LINKS = 16;
/** Many formats have no field for failure, and a write that failed must not count as kept. */
const FAILURE = /^\W*(tool_use_error|error|failed|failure|exception|traceback|denied|permission denied)\b/i;

interface Links {
  byId: (string | undefined)[];
  byText: string[];
}
interface Turn {
  prompt: string;
  self: boolean;
}
interface Call extends Meaning {
  tool: string;
  input: string;
  links: Links;
  self: boolean;
  approved: boolean;
}
type Draft = Pick<TraceEvent, 'kind' | 'summary'> & Partial<TraceEvent>;

/** Secrets go before the cut, which could leave one unrecognisable. */
function shortened(text: string): string {
  const line = redact(text.slice(0, LONGEST_SUMMARY * 16))
    .replace(/\s+/g, ' ')
    .trim();
  return line.length > LONGEST_SUMMARY ? `${line.slice(0, LONGEST_SUMMARY - 1).replace(/\p{Cs}$/u, '')}…` : line;
}

const keyOf = ({ format, scope }: Setting, role: string, id: string): string => digest(format, scope, role, id);

/** Turns one agent's steps into events, and links them where an id or a text supports it. */
export class Linker {
  added = 0;
  readonly #store: Store;
  readonly #agent: string;
  readonly #texts = new Texts();
  readonly #turns = new Recent<Turn>(100_000);
  readonly #calls = new Recent<Call>(1000);

  constructor(store: Store, agent: string) {
    this.#store = store;
    this.#agent = agent;
    for (const { id, session, ts, kind, origin, summary, target } of store.events({ agent })) {
      if (origin !== 'imported' || (kind !== 'remember' && kind !== 'revise')) continue;
      this.#texts.keep({ id, session, ts }, summary, target);
    }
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

  #find(at: Setting, role: string, id: string): string | undefined {
    return this.#store.idOfKey(this.#agent, keyOf(at, role, id));
  }

  #turnOf(at: Setting): Turn | undefined {
    const name = at.turn ?? at.parent;
    if (!name) return undefined;
    const turn = this.#turns.get(keyOf(at, 'turn', name));
    if (turn) return turn;
    const wake = this.#find(at, 'wake', name);
    const prompt = wake ?? this.#find(at, 'prompt', name);
    return prompt ? { prompt, self: wake !== undefined } : undefined;
  }

  #emit(at: Setting, role: string, id: string, draft: Draft, links: Partial<Links> = {}): string {
    const known = this.#find(at, role, id);
    if (known) return known;
    const sure = [...new Set(links.byId)].filter((one) => one !== undefined).slice(-MOST_LINKS);
    const inferred = [...new Set(links.byText)].filter((one) => !sure.includes(one)).slice(-MOST_LINKS);
    const { session, ts, format } = at;
    const receipt = this.#store.append(
      { ...draft, summary: shortened(draft.summary), uses: [...sure, ...inferred] },
      {
        agent: this.#agent,
        session,
        ts,
        key: keyOf(at, role, id),
        origin: 'imported',
        format,
        ...(inferred.length > 0 && { inferred }),
      },
    );
    this.added++;
    return receipt.id;
  }

  #evidence(at: Setting, step: Step, written: string, turn: Turn | undefined): Links {
    return {
      byId: [...step.saw.map((id) => this.#find(at, 'result', id)), turn?.prompt],
      byText: [...this.#texts.injected(at, step.context), ...this.#texts.sources(at, `${written}\n${step.context}`)],
    };
  }

  #prompt(at: Setting, { id, text, self }: Step): Turn | undefined {
    if (!text.trim() && !self) return undefined;
    const summary = text.trim() || 'Woke with no request';
    const prompt = this.#emit(at, self ? 'wake' : 'prompt', id, { kind: 'observe', summary });
    this.#texts.hear(at, text, prompt);
    return { prompt, self };
  }

  #reply(at: Setting, step: Step, turn: Turn | undefined): void {
    if (!step.text.trim()) return;
    const trigger = step.self || turn?.self ? 'self' : 'request';
    const draft: Draft = { kind: 'act', summary: step.text, trigger, form: 'communication' };
    this.#emit(at, 'reply', step.id, draft, this.#evidence(at, step, step.text, turn));
    this.#texts.hear(at, step.text);
  }

  #load(at: Setting, { id, text, file }: Step): void {
    if (!text.trim() && !file) return;
    const byText = this.#texts.writes(at, text, file);
    const summary = `Loaded ${[file, text].filter(Boolean).join(': ')}`;
    this.#texts.hear(at, text, this.#emit(at, 'load', id, { kind: 'recall', summary }, { byText }));
  }

  #call(at: Setting, step: Step, turn: Turn | undefined, rules: ToolRule[]): Call | undefined {
    if (!step.tool) return undefined;
    const input = textOf(step.input);
    const meaning = meaningOf(step.tool, step.input, rules);
    const call: Call = {
      ...meaning,
      kind: step.reads && meaning.kind !== 'recall' ? 'observe' : (meaning.kind ?? 'act'),
      tool: step.tool,
      input: input.slice(0, LONGEST_SUMMARY * 16),
      links: this.#evidence(at, step, input, turn),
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
    return this.#emit(at, 'call', id, draft, links);
  }

  #result(at: Setting, step: Step, call: Call | undefined): void {
    const { id, text } = step;
    const failed = step.failed || FAILURE.test(text.slice(0, 200));
    const summary = `${call?.tool ?? 'The call'} ${failed ? 'failed' : 'returned'}${text.trim() ? `: ${text}` : ''}`;
    let act = this.#find(at, 'call', id);
    if (!act && (call?.kind === 'remember' || call?.kind === 'revise')) {
      if (failed && !this.#find(at, 'write', id)) act = this.#act(at, id, call);
      else this.#write(at, step, call);
    }
    if (act) {
      this.#texts.hear(
        at,
        text,
        this.#emit(at, 'result', id, { kind: 'outcome', summary, about: act }, { byId: [act] }),
      );
    } else if (call?.kind === 'recall' || call?.kind === 'observe') {
      const kind = failed ? 'observe' : call.kind;
      // A search may repeat its query, which shows nothing about what was stored.
      const asked = new Set(this.#texts.writes(at, call.input));
      const byText = kind === 'recall' ? this.#texts.writes(at, text).filter((write) => !asked.has(write)) : [];
      this.#texts.hear(at, text, this.#emit(at, 'result', id, { kind, summary }, { byText }));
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
    const id = this.#emit(at, 'write', step.id, draft, call.links);
    this.#texts.keep({ id, session: at.session, ts: at.ts }, call.kept, call.file);
  }
}
