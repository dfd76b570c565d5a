const SCRIPT = /<!--[\s\S]*?(?:-->|$)|<script(?=[\s>])((?:"[^"]*"|'[^']*'|[^>"'])*)>([\s\S]*?)(?:<\/script\s*>|$)/g;
const BINDING = /(?<=\s)(?:v-model(?:[.:][\w.]+)?="([\w$.]+)"|bind:value=\{([\w$.]+)\})/;
const LISTENER = /(?<=\s)(?:(?:@|v-on:)[\w.:-]+="([^"\n]*)"|on:?[a-z][\w|]*=\{([^{}\n]*)\})/;
const ATTRIBUTE = new RegExp(`<!--[\\s\\S]*?(?:-->|$)|${BINDING.source}|${LISTENER.source}|\\n`, 'g');
/** Anything harder is left out, since a fault in it could spoil the script beside it. */
const SIMPLE_CALL = /^(\(\w*\) ?=> ?)?[A-Za-z_$][\w$.]*(\([\w$., ]*\))?$/;

/** The code of a Vue or Svelte file, each part on the lines where it stood: scripts, bound fields and listeners. */
export function componentCode(text: string): string {
  let code = '';
  let done = 0;
  for (const match of text.matchAll(SCRIPT)) {
    const [, attributes, script] = match;
    if (attributes === undefined || script === undefined || /\btype=["'][^"']*json/.test(attributes)) continue;
    const start = match.index + '<script>'.length + attributes.length;
    code += `${markup(text.slice(done, start))};${script}`;
    done = start + script.length;
  }
  return code + markup(text.slice(done)).trimEnd();
}

function markup(text: string): string {
  const parts = [...text.matchAll(ATTRIBUTE)].map(([whole, model, bound, vue, svelte]) => {
    const target = bound ?? (model && !model.includes('.') ? `${model}.value` : model);
    if (target) return `;jsx('input', { onInput: ($typed) => { ${target} = $typed; } });`;
    const handler = (vue ?? svelte ?? '').trim();
    if (!SIMPLE_CALL.test(handler)) return whole.replace(/[^\n]+/g, '');
    return `;jsx('', { onEvent: ${/^[^(]+\(/.test(handler) ? `($event) => { ${handler}; }` : handler} });`;
  });
  return parts.join('');
}
