import {
  type Anchor,
  type Audit,
  type Dispute,
  type Gate,
  JUDGEMENT_FIELDS,
  type Judgement,
  MAX_ANCHORS,
  type Panel,
  type Review,
  unknownLabel,
} from '../../audit/index.ts';
import { CELLS, type CellId, clip } from '../../core/index.ts';
import type { Declared, DeclaredCall, Pointer } from '../../flow/index.ts';
import { type Found, locate } from './locate.ts';
import type { Quote, Reply } from './reply.ts';
import type { Shelf } from './shelf.ts';

const LONGEST_REMARK = 1000;
const LONGEST_NAME = 60;
/** Of each kind, from one review. */
const MOST_PARTS = 20;
/** Of an account, or of a conclusion. */
const MOST_SENTENCES = 8;
const LONGEST_SENTENCE = 400;

/** One review, with nothing left in it that does not stand in the sources. */
export interface Checked extends Pick<Review, 'id' | 'cells' | 'dropped'> {
  /** The passages behind each label. */
  passages: { cell: CellId; found: Found; reportsRun: boolean }[];
  /** What it proposes or strikes. */
  parts: Declared;
  disputes: (Dispute & { cell: CellId })[];
  judgements: Judgement[];
  writings: Pick<Panel, 'account' | 'conclusion'>;
}

export interface Against {
  audit: Audit;
  shelf: Shelf;
  gate: Gate;
}

const remark = (text: string, gate: Gate): string =>
  clip(gate.redact(text).replace(/\s+/g, ' ').trim(), LONGEST_REMARK);

function recordsOf({ cells, stores, models, headlines }: Audit): Record<keyof typeof JUDGEMENT_FIELDS, string[]> {
  const evidence = cells.flatMap((cell) => cell.evidence);
  const ids = (records: { id: string }[]): string[] => records.map(({ id }) => id);
  return {
    route: ids(evidence.filter(({ kind }) => kind === 'route')),
    object: ids([...stores, ...models]),
    claim: ids([...evidence.filter(({ kind }) => kind !== 'route'), ...headlines]),
  };
}

/** Locates every quote of a reply, and drops each finding that is left with none. */
export function checkReply(id: string, reply: Reply, { audit, shelf, gate }: Against): Checked {
  const dropped = { quotes: 0, findings: 0 };
  const find = (quote: Quote): Found[] => {
    const found = locate(shelf, quote);
    if (found.length === 0) dropped.quotes += 1;
    return found;
  };
  const cite = (found: Found[]): Anchor[] =>
    found
      .flatMap(
        (each) => (each.shelved.file.kind === 'prose' ? gate.prose({ ...each, section: [] }) : gate.code(each)) ?? [],
      )
      .slice(0, MAX_ANCHORS);
  const keep = <Finding>(stands: boolean, finding: Finding): Finding[] => {
    if (!stands) dropped.findings += 1;
    return stands ? [finding] : [];
  };

  const lines = (quotes: Quote[]): Pointer[] =>
    quotes
      .flatMap((quote) => find(quote).slice(0, 1))
      .map(({ source, path, startLine }) => ({ source, path, line: startLine }));
  const calls = (list: (Reply['inputs'][number] & Pick<DeclaredCall, 'roles'>)[]): DeclaredCall[] =>
    list.slice(0, MOST_PARTS).flatMap(({ at: quote, roles, strike = false }) => {
      const found = lines([quote]).map((at) => ({ at, roles, strike, by: [id] }));
      return keep(found.length > 0, found).flat();
    });
  const stores = reply.stores.slice(0, MOST_PARTS).flatMap(({ name, lifetime, strike = false, ...quoted }) => {
    const [writes, reads] = [lines(quoted.writes.slice(0, MAX_ANCHORS)), lines(quoted.reads.slice(0, MAX_ANCHORS))];
    const store = { name: clip(remark(name, gate), LONGEST_NAME) || undefined, lifetime, writes, reads, strike };
    return keep(writes.length + reads.length > 0, { ...store, by: [id] });
  });
  const parts = { models: calls(reply.models), inputs: calls(reply.inputs), stores };

  const passages: Checked['passages'] = [];
  const given: (Reply['channels'][number] | Reply['steps'][number])[] = [...reply.channels, ...reply.steps];
  const cells = CELLS.map((cell): Review['cells'][number] => {
    const unknown = unknownLabel(cell);
    const opinion = given.find((each) => each.cell === cell);
    if (!opinion) return { id: cell, label: unknown, rationale: 'The review does not judge this cell.', anchors: [] };
    const found = opinion.quotes.flatMap(find);
    const reportsRun = 'reportsRun' in opinion && opinion.reportsRun === true;
    passages.push(...found.map((each) => ({ cell, found: each, reportsRun })));
    const anchors = cite(found);
    const stands = opinion.label === unknown || anchors.length > 0;
    if (!stands) dropped.findings += 1;
    return {
      id: cell,
      ...(stands ? { label: opinion.label } : { label: unknown, unsupported: opinion.label }),
      rationale: remark(opinion.rationale, gate),
      anchors,
      ...(stands && cell === 'revision' && 'what' in opinion && opinion.what && { what: remark(opinion.what, gate) }),
    };
  });

  const records = recordsOf(audit);
  const disputes = reply.disputes.flatMap(({ cell, evidence, reason, quotes }) => {
    const anchors = cite(quotes.flatMap(find));
    const isKnown = audit.cells.some((each) => each.id === cell && each.evidence.some((item) => item.id === evidence));
    return keep(isKnown && anchors.length > 0 && reason.trim() !== '', {
      cell,
      by: id,
      evidence,
      reason: remark(reason, gate),
      anchors,
    });
  });
  const judgements = reply.judgements.flatMap(({ record, field, text, quotes }) => {
    const anchors = cite(quotes.flatMap(find));
    const fits = (['route', 'object', 'claim'] as const).some(
      (kind) => records[kind].includes(record) && JUDGEMENT_FIELDS[kind].some((each) => each === field),
    );
    return keep(fits && anchors.length > 0 && text.trim() !== '', {
      by: id,
      record,
      field,
      text: remark(text, gate),
      anchors,
    });
  });
  const written = (all: Reply['account'] = []): Panel['account'] => {
    const given = all.slice(0, MOST_SENTENCES);
    const sentences = given.flatMap(({ text, quote }) => {
      const anchors = cite(find(quote));
      return keep(anchors.length > 0 && text.trim() !== '', {
        text: clip(remark(text, gate), LONGEST_SENTENCE),
        anchors,
      });
    });
    return given.length > 0 ? { by: id, sentences, dropped: given.length - sentences.length } : undefined;
  };
  const [account, conclusion] = [reply.account, reply.conclusion].map((sentences) => written(sentences));
  const writings = { ...(account && { account }), ...(conclusion && { conclusion }) };
  return { id, cells, dropped, passages, parts, disputes, judgements, writings };
}
