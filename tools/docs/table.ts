const row = (cells: string[]): string => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;

/** The lines of a Markdown table, after a blank one. */
export function table(heads: string[], rows: string[][]): string[] {
  return ['', row(heads), `|${'---|'.repeat(heads.length)}`, ...rows.map(row)];
}
