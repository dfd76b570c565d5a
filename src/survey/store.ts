import { existsSync, mkdirSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { type Audit, auditSchema } from '../audit/index.ts';
import { digest, parseJson, quietly, replaceFile, validate, writing } from '../core/index.ts';
import { placeAudit, renderJson } from '../report/index.ts';
import { holdsOwn, type IsOwn, refuseForeign, tablesIn } from './table/own-files.ts';
import { receiptsFolder, surveyedIds } from './table/receipts.ts';

const receiptSchema = z.object({
  schemaVersion: z.literal(1),
  /** A hash of the variant as its case described it. */
  described: z.string(),
  /** A hash of the whole case, as it was when it last gave an audit. */
  written: z.string().optional(),
  /** A hash of all that went into the audit. An audit that must be tried again has none. */
  inputs: z.string().optional(),
  /** A hash of the audit's file. */
  audit: z.string().optional(),
  failure: z.string().optional(),
});

/** What became of a variant. Each has a file of its own, written last, so shards and kills cannot corrupt another's. */
export type Receipt = z.infer<typeof receiptSchema>;

const isPage: IsOwn = (text) => /^<!doctype html>.{0,2000}?<title>halo survey<\/title>/s.test(text);

/** A survey's output folder. */
export class Store {
  readonly folder: string;
  readonly #receipts: string;

  constructor(folder: string) {
    this.folder = folder;
    this.#receipts = receiptsFolder(folder);
  }

  /** Makes the folder, unless the tables or these variants' audits would replace a file that no survey wrote. */
  open(ids: string[]): void {
    const page = join(this.folder, 'index.html');
    refuseForeign('survey', [
      [page, isPage],
      ...tablesIn(this.folder, this.ids().length > 0 || holdsOwn(page, isPage)),
      ...ids.map((id): [string, IsOwn] => [this.auditFile(id), (text) => this.#isAudit(id, text)]),
    ]);
    writing(this.folder, () => mkdirSync(this.#receipts, { recursive: true }));
  }

  auditFile(id: string): string {
    return join(this.folder, `${id}.json`);
  }

  /** The variants that were ever tried here. */
  ids(): string[] {
    return writing(this.folder, () => surveyedIds(this.folder));
  }

  /** A damaged receipt only means that the work is done again. */
  receipt(id: string): Receipt | undefined {
    const file = join(this.#receipts, `${id}.receipt`);
    const stored = parseJson(read(file));
    if (Number(Object(stored).schemaVersion) > 1) {
      return validate(file, stored, { kind: 'survey receipt', version: 1, schema: receiptSchema });
    }
    return receiptSchema.safeParse(stored).data;
  }

  /** The audit, if its file is still the one that the receipt was made for. */
  audit(id: string, receipt: Receipt): Audit | undefined {
    const text = read(this.auditFile(id));
    return text !== undefined && digest(text) === receipt.audit
      ? auditSchema.safeParse(parseJson(text)).data
      : undefined;
  }

  keep(id: string, audit: Audit, receipt: Pick<Receipt, 'described' | 'written' | 'inputs'>): void {
    const text = renderJson(placeAudit(audit, this.folder));
    this.write(`${id}.json`, text);
    this.#sign(id, { ...receipt, audit: digest(text) });
  }

  /**
   * Where the sources fail, an earlier audit is moved out of sight. It stays where the user's own files may be at
   * fault: the review, or a case that was edited since.
   */
  fail(id: string, receipt: Pick<Receipt, 'described' | 'written' | 'failure'>, isReviewFault: boolean): void {
    const written = this.receipt(id)?.written;
    this.#sign(id, { ...receipt, written });
    const file = this.auditFile(id);
    if (isReviewFault || written !== receipt.written || !existsSync(file)) return;
    writing(file, () => renameSync(file, join(this.#receipts, `${id}.previous`)));
  }

  /** Whole or not at all, however the process ends. */
  write(name: string, text: string): void {
    const file = join(this.folder, name);
    writing(file, () => replaceFile(file, [text], { flush: true, draftPrefix: join(this.#receipts, 'draft') }));
  }

  /** The variant's audit, or what is left of one that a receipt vouches for. */
  #isAudit(id: string, text: string): boolean {
    const stored = parseJson(text);
    const { cells, system } = Object(stored);
    if (cells && system?.variant?.id === id) return true;
    return this.receipt(id)?.audit !== undefined && (stored === undefined || Boolean(cells));
  }

  #sign(id: string, receipt: Omit<Receipt, 'schemaVersion'>): void {
    this.write(join('.halo', `${id}.receipt`), JSON.stringify({ schemaVersion: 1, ...receipt }));
  }
}

function read(file: string): string | undefined {
  return quietly(() => readFileSync(file, 'utf8'));
}
