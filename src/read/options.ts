import type { Audit, RunOption } from '../audit/index.ts';
import type { CaseLoading, Scope } from '../sources/index.ts';
import type { TraceOptions } from '../trace/index.ts';

/** What is read, and how. */
export interface SourceOptions extends Scope, CaseLoading {
  /** Read only these folders or files, and the prose at each target's root. */
  include?: string[];
  /** More rubrics to ask: `safeguards`, or files of your own. */
  rubric?: string[];
  /** Files that describe more libraries. */
  catalogue?: string[];
  /** In bytes. A larger file is skipped and listed. */
  maxFileSize?: number;
  /** A target with more files is refused. */
  maxFiles?: number;
  /** In bytes. A larger PDF is skipped and listed. */
  maxPdfSize?: number;
  /** A PDF with more pages is skipped and listed. */
  maxPdfPages?: number;
  /** A file whose code or markup is nested deeper is skipped and listed. */
  maxNesting?: number;
  /** A site that lists more pages is refused. Pages that only links lead to past this many are listed as gaps. */
  maxPages?: number;
  /** In seconds, for one page of a site. A PDF gets ten times as long. */
  pageTimeout?: number;
  /** Send no request, and read sites and papers as they were last fetched. */
  offline?: boolean;
  /** Where results, pages and model replies are kept. The default is `halo` in `$XDG_CACHE_HOME` or `~/.cache`. */
  cacheDir?: string;
  /** `false` neither uses nor keeps earlier results and model replies. */
  cache?: boolean;
  /** The most threads that parse at once. The default is one a core, up to 8. With 1, only large code gets a thread. */
  jobs?: number;
  /** In characters of code. More is traced in groups of projects, and a project of over twice as much is a gap. */
  maxTraceSize?: number;
  onProgress?: (stage: string) => void;
}

/** Without `model`, nothing is sent to one. */
export interface PanelOptions {
  /** The id of a model to review the audit, or of several. */
  model?: string | string[];
  /** The default is three for one model, and one each for several. */
  reviewers?: number;
  /** A hard limit on the tokens of all requests and replies together. */
  maxTokens?: number;
  /** The default is `$ANTHROPIC_BASE_URL`, or Anthropic's API. */
  baseUrl?: string;
  /** The default is `$ANTHROPIC_API_KEY`, or `$ANTHROPIC_AUTH_TOKEN`. */
  apiKey?: string;
  /** In tokens. The default is what the server says. */
  contextWindow?: number;
  /** The longest wait for a word from the model, in seconds. The default is 300 at Anthropic, and else 3600. */
  maxSilence?: number;
  /** Send the requests as message batches, which cost less and can take hours. */
  batch?: boolean;
}

export interface SystemOptions extends TraceOptions, RunOption {
  /** The system's name. By default it is that of the first target. */
  name?: string;
  /** For the survey row: `wearable`, `physical`, `digital` or another word. */
  domain?: string;
  /** For the survey row: `research` or `product`. */
  kind?: string;
  /** Which configuration of the system this is, in a survey. */
  variant?: Audit['system']['variant'];
  /** A file in which the user accepts, rejects or adds evidence. */
  review?: string;
  /** A file in which the user names or strikes model calls, inputs and stores. */
  parts?: string;
}

export interface AuditOptions extends SourceOptions, SystemOptions, PanelOptions {}
