export interface Limits {
  /** In bytes. A larger file is skipped and listed. */
  maxFileSize: number;
  /** A target with more files is refused. */
  maxFiles: number;
  /** In bytes. A larger PDF is skipped and listed. */
  maxPdfSize: number;
  /** A PDF with more pages is skipped and listed. */
  maxPdfPages: number;
  /** The most pages that are fetched from one site. */
  maxPages: number;
}

const UNITS = { KB: 1024, MB: 1024 ** 2 };

export const DEFAULT_LIMITS: Limits = {
  maxFileSize: 2 * UNITS.MB,
  maxFiles: 200_000,
  maxPdfSize: 100 * UNITS.MB,
  maxPdfPages: 1000,
  maxPages: 500,
};

/** Settings and prompts are small. A larger data file is a data set, unless it looks like the export of a workflow. */
export const MAX_DATA_SIZE = 256 * UNITS.KB;
/** A data set may also come as many small files. */
export const MAX_DATA_TOTAL = 64 * UNITS.MB;
/** Outputs make up most of a notebook, and do not count towards the limit on its size. */
export const MAX_NOTEBOOK_SIZE = 100 * UNITS.MB;

export function formatSize(bytes: number): string {
  if (bytes < UNITS.KB) return `${bytes} bytes`;
  const unit = bytes < UNITS.MB ? 'KB' : 'MB';
  return `${Number((bytes / UNITS[unit]).toFixed(1))} ${unit}`;
}
