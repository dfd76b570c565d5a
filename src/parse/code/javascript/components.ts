const SCRIPT = /<!--[\s\S]*?(?:-->|$)|<script(?=[\s>])((?:"[^"]*"|'[^']*'|[^>"'])*)>([\s\S]*?)(?:<\/script\s*>|$)/g;

/** The `<script>` blocks of a Vue or Svelte file, each on the lines where it stood. */
export function scriptsOnly(text: string): string {
  let code = '';
  let done = 0;
  for (const match of text.matchAll(SCRIPT)) {
    const [, attributes, script] = match;
    if (attributes === undefined || script === undefined || /\btype=["'][^"']*json/.test(attributes)) continue;
    const start = match.index + '<script>'.length + attributes.length;
    code += `${text.slice(done, start).replace(/[^\n]+/g, '')};${script}`;
    done = start + script.length;
  }
  return code;
}
