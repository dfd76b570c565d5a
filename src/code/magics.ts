/** Cell magics whose body still runs as Python. */
const RUNS_PYTHON = /^%%(time|timeit|capture|prun|debug)\b/;
const ESCAPED = /^(\s*)(?:([\w, ]+=\s*)?(?:!(?!=)|%[a-z])|%%|\?|[\w.]+\?\??\s*$|(?:pip|conda) install )/;

/** Turns a notebook's extracted text into plain Python, line for line. */
export function withoutMagics(text: string): string {
  return text
    .split(/^(?=# %% cell \d+$)/m)
    .map((cell) => {
      const lines = cell.split('\n');
      const first = lines.slice(1).find((line) => line.trim()) ?? '';
      if (first.startsWith('%%') && !RUNS_PYTHON.test(first)) return lines.map(() => '').join('\n');
      return plainLines(lines).join('\n');
    })
    .join('');
}

function plainLines(lines: string[]): string[] {
  let quote: string | undefined;
  let depth = 0;
  let continued = false;
  return lines.map((written) => {
    // Inside a string or a bracket, `%` and `!` are Python's own.
    const starts = !quote && depth <= 0;
    const line = starts ? written.replace(/^(\s*)%time +(?!-)/, '$1') : written;
    const escaped = starts ? ESCAPED.exec(line) : null;
    if (continued || escaped) {
      const plain = continued ? '' : `${escaped?.[1]}${escaped?.[2] ? `${escaped[2]}None` : 'pass'}`;
      continued = line.endsWith('\\');
      return plain;
    }
    for (const [token] of line.matchAll(/\\.|"""|'''|["'#()[\]{}]/g)) {
      if (quote) quote = token.startsWith(quote) ? undefined : quote;
      else if (token === '#') break;
      else if (/^["']/.test(token)) quote = token;
      else depth += Number('([{'.includes(token)) - Number(')]}'.includes(token));
    }
    if (quote?.length === 1) quote = undefined;
    return line;
  });
}
