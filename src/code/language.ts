import type { SourceFile } from '../core/index.ts';
import type { DeclaredEntry, Ecosystem, Stmt } from './ir.ts';

/** A lowered file. */
export interface LoweredFile {
  file: SourceFile;
  body: Stmt[];
  /** Of every import in it, at any depth. */
  imports: Import[];
}

export interface Import {
  specifier: string;
  /** The member that is asked for, if one is. */
  name?: string;
}

export type PathEntry = Omit<DeclaredEntry, 'module'> & { path: string };

/** How the units of one source refer to each other, by path. A path that is no unit's becomes an empty module. */
export interface Links {
  /** An empty list is an import of the project's own that leads to no traced code. */
  resolve(from: LoweredFile, specifier: string): string[] | { external: string };
  children?(path: string): Map<string, string> | undefined;
  siblings?(path: string): string[];
  entries: PathEntry[];
}

export interface Language {
  ecosystem: Ecosystem;
  /** Depends on nothing but its arguments and gives plain records, so it can be cached or run in a worker. */
  lower(text: string, language: string): Promise<Stmt[]>;
  /**
   * Gets the units of this language in one source, and all that source's files, for the manifests. The cache knows a
   * body by its packed form, so a change that rests on more than the units' IR must replace the body.
   */
  link(units: LoweredFile[], files: SourceFile[]): Promise<Links>;
}
