import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { basename, join } from 'node:path';
import { z } from 'zod';
import { type Audit, auditSchema } from '../audit/schema.ts';
import { digest } from '../core/digest.ts';
import { writing } from '../core/out-folder.ts';
import { replaceFile } from '../core/replace-file.ts';
import { validate } from '../documents/index.ts';
import { renderJson } from '../report/json.ts';

const receiptSchema = z.object({
  schemaVersion: z.literal(1),
  /** A hash of the variant as its case described it. */
  described: z.string(),
  /** A hash of all that went into the audit. An audit that must be tried again has none. */
  inputs: z.string().optional(),
  /** A hash of the audit's file. */
  audit: z.string().optional(),
  failure: z.string().optional(),
});

/** What became of a variant. Each has a file of its own, written last, so shards and kills cannot corrupt another's. */
export type Receipt = z.infer<typeof receiptSchema>;

/** A survey's output folder. */
export class Store {
  readonly folder: string;
  readonly #receipts: string;

  constructor(folder: string) {
    this.folder = folder;
    this.#receipts = join(folder, '.halo');
    writing(folder, () => mkdirSync(this.#receipts, { recursive: true }));
  }

  auditFile(id: string): string {
    return join(this.folder, `${id}.json`);
  }

  /** The variants that were ever tried here. */
  ids(): string[] {
    return readdirSync(this.#receipts).flatMap((name) => (name.endsWith('.receipt') ? basename(name, '.receipt') : []));
  }

  /** A damaged receipt only means that the work is done again. */
  receipt(id: string): Receipt | undefined {
    const file = join(this.#receipts, `${id}.receipt`);
    const stored = parse(read(file));
    if (Number(Object(stored).schemaVersion) > 1) {
      return validate(file, stored, { kind: 'survey receipt', version: 1, schema: receiptSchema });
    }
    return receiptSchema.safeParse(stored).data;
  }

  /** The audit, if its file is still the one that the receipt was made for. */
  audit(id: string, receipt: Receipt): Audit | undefined {
    const text = read(this.auditFile(id));
    return text !== undefined && digest(text) === receipt.audit ? auditSchema.safeParse(parse(text)).data : undefined;
  }

  keep(id: string, audit: Audit, receipt: Pick<Receipt, 'described' | 'inputs'>): void {
    const text = renderJson(audit);
    this.write(`${id}.json`, text);
    this.#sign(id, { ...receipt, audit: digest(text) });
  }

  /** An earlier audit is moved out of sight, where no table takes it for the present one. */
  fail(id: string, receipt: Pick<Receipt, 'described' | 'failure'>): void {
    this.#sign(id, receipt);
    const file = this.auditFile(id);
    if (existsSync(file)) writing(file, () => renameSync(file, join(this.#receipts, `${id}.previous`)));
  }

  /** Whole or not at all, however the process ends. */
  write(name: string, text: string): void {
    const file = join(this.folder, name);
    writing(file, () => replaceFile(file, [text], { flush: true, draftPrefix: join(this.#receipts, 'draft') }));
  }

  #sign(id: string, receipt: Omit<Receipt, 'schemaVersion'>): void {
    this.write(join('.halo', `${id}.receipt`), JSON.stringify({ schemaVersion: 1, ...receipt }));
  }
}

function read(file: string): string | undefined {
  try {
    return readFileSync(file, 'utf8');
  } catch {
    return undefined;
  }
}

function parse(text = ''): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
