/** A stretch of one file. Lines count from 1 and include both ends. */
export interface Span {
  /** The source's id, such as `SRC-1`. */
  source: string;
  /** Relative to the target, with `/`. */
  path: string;
  startLine: number;
  endLine: number;
}

/**
 * Whose file this is. Only `product` and `example` code is traced.
 * `example` (demos, samples, benchmarks, scripts) is a hint from the path, so its routes rank last.
 */
export type FileRole = 'product' | 'example' | 'test' | 'build' | 'vendored';

export interface SourceFile {
  source: string;
  path: string;
  /** `data` covers what code may load or what configures it: JSON, YAML, TOML, templates, SQL. */
  kind: 'code' | 'prose' | 'data';
  /** Lower case: `python`, `typescript`, `tsx`, `javascript`, `go`, `markdown`, `json`, `text`, … */
  language: string;
  role: FileRole;
  /** Decoded, with no BOM and with `\n` as the only line end. */
  text: string;
  /** For a PDF, whose `text` is extracted: the page on which each line stands. */
  pageOfLine?: number[];
  /** Values in `text` that a file such as `.env` shows to be secrets. */
  secrets?: string[];
}

/** Something that was not read, or not read to its end. */
export interface Gap {
  source: string;
  path: string;
  reason: string;
  /** Set where the gap is the product's own code or prose, so that it could hide a route or a claim. */
  hides?: { what: 'code' | 'prose'; bytes: number };
}

export interface Source {
  id: string;
  kind: 'folder' | 'file' | 'git' | 'site' | 'paper';
  /** The target as given, less any credentials and any absolute path. */
  location: string;
  /** A commit, or `sha256:` and a hash of the content that was read. */
  revision: string;
  /** A name for the system, from the repository or the folder. */
  name: string;
  /** Put before a path to link to that file at this revision: a forge's URL, or the way from the working folder. */
  linkBase: string;
  /** Where the paths start within their repository, such as `apps/muse`, if not at its root. */
  subfolder?: string;
  files: SourceFile[];
  skipped: Gap[];
}

export type Progress = (stage: string) => void;
