import { parseProgram } from '../../src/code/program.ts';

const LANGUAGES = {
  py: 'python',
  ts: 'typescript',
  tsx: 'tsx',
  js: 'javascript',
  vue: 'vue',
  svelte: 'svelte',
  go: 'go',
  rs: 'rust',
  sh: 'shell',
  fish: 'fish',
  cob: 'cobol',
};

export function parse(files, roles = {}) {
  return parseProgram(
    Object.entries(files).map(([path, text]) => {
      const language = LANGUAGES[path.split('.').at(-1)];
      const role = roles[path] ?? 'product';
      return { source: 'SRC-1', path, text, role, kind: language ? 'code' : 'data', language: language ?? 'text' };
    }),
  );
}

export async function lower(path, text) {
  return (await parse({ [path]: text })).program.modules[0].body;
}

/** Where each import of a file leads: a path, `external <name>`, or the empty string for nowhere. */
export async function importsOf(path, files) {
  const { modules } = (await parse(files)).program;
  const { imports } = modules.find((module) => module.path === path);
  const place = (to) => (to.modules ? to.modules.map((at) => modules[at].path).join() : `external ${to.external}`);
  return Object.fromEntries([...imports].map(([specifier, to]) => [specifier, place(to)]));
}

export async function entriesOf(files) {
  const { modules, entries } = (await parse(files)).program;
  return entries.map(({ kind, name, module, symbol }) => words(kind, name, modules[module].path, symbol));
}

const words = (...parts) => parts.filter(Boolean).join(' ');
const commas = (nodes) => nodes.map(show).join(', ');
const braces = (body) => `{${show(body)}}`;
const typed = (types) => (types?.length ? `: ${types.join('|')}` : '');
const valued = (value) => (value ? ` = ${show(value)}` : '');
const decorated = ({ decorators = [] }) => decorators.map((one) => `@${show(one)}`).join(' ');
const STARS = { list: '*', record: '**' };

function showFunction(def) {
  const parameters = def.parameters.map((p) => `${STARS[p.rest] ?? ''}${p.name}${typed(p.types)}${valued(p.fallback)}`);
  const head = `${def.name}(${parameters.join(', ')})${typed(def.returns)}`;
  return words(
    decorated(def),
    def.hidden && 'hidden',
    def.form,
    'fn',
    head,
    def.doc && `/${def.doc}/`,
    braces(def.body),
  );
}

function showClass(def) {
  const members = [
    ...def.fields.map((f) => f.name + typed(f.types) + valued(f.value)),
    ...def.methods.map(showFunction),
  ];
  const head = `${def.name}(${commas(def.bases)})`;
  return words(decorated(def), def.structural ? 'shape' : 'class', head, `{${members.join('; ')}}`);
}

const SHOW = {
  literal: (n) => JSON.stringify(n.value).replaceAll('"', "'"),
  name: (n) => n.name,
  self: () => 'SELF',
  super: () => 'SUPER',
  member: (n) => `${show(n.object)}.${n.name}`,
  index: (n) => `${show(n.object)}[${n.key ? show(n.key) : ''}]`,
  call: (n) => {
    const args = n.args.map((a) => `${STARS[a.spread] ?? ''}${a.name ? `${a.name}=` : ''}${show(a.value)}`);
    return `${show(n.callee)}(${args.join(', ')})`;
  },
  text: (n) => `text(${commas(n.parts)})`,
  operation: (n) => `${n.operator}(${commas(n.operands)})`,
  choice: (n) => `choice(${commas([n.test, n.yes, n.no])})`,
  list: (n) => `[${commas(n.items)}]`,
  tuple: (n) => `(${commas(n.items)})`,
  record: (n) =>
    `{${n.entries.map((e) => `${e.key ?? (e.computed ? `[${show(e.computed)}]` : '...')}: ${show(e.value)}`).join(', ')}}`,
  function: (n) => showFunction(n.function),
  class: (n) => showClass(n.class),
  cast: (n) => `cast(${show(n.value)}${typed(n.types)})`,
  module: (n) => `module(${n.specifier})`,
  block: (n) => `do ${braces(n.body)} ${show(n.result)}`,
  pattern: (n) => `<${n.parts.map((p) => `${p.key ?? '...'}: ${show(p.target)}${valued(p.fallback)}`).join(', ')}>`,
  expression: (n) => show(n.value),
  assign: (n) => words(n.hoisted && 'hoisted', n.declare && 'let', show(n.target) + typed(n.types) + valued(n.value)),
  return: (n) => words(n.continues ? 'yield' : 'return', n.value && show(n.value)),
  throw: (n) => words('throw', n.value && show(n.value)),
  if: (n) => words('if', show(n.test), braces(n.yes), n.no.length && `else ${braces(n.no)}`),
  loop: (n) => words('loop', n.over && `${show(n.each)} in ${show(n.over)}`, n.test && show(n.test), braces(n.body)),
  break: () => 'break',
  continue: () => 'continue',
  try: (n) =>
    words('try', braces(n.body), ...n.handlers.map((h) => `catch ${h.name ?? '_'}${typed(h.types)} ${braces(h.body)}`)),
  import: (n) =>
    words(n.exported ? 'reexport' : 'import', n.specifier, n.name, n.all && '*', n.local && `as ${n.local}`),
  export: (n) => `export ${n.name} = ${show(n.value)}`,
};

/** The IR on one line, with no positions. */
export function show(node) {
  return (Array.isArray(node) ? node.map(show).join('; ') : SHOW[node.kind](node)).replace(/%\d+/g, '%');
}
