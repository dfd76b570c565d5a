import { lines } from '../build.ts';
import type { Stmt } from '../ir.ts';
import type { Node } from '../tree.ts';
import type { FileFacts } from './scope.ts';

/** Reads a file's imports, and what its lowering needs to know ahead. */
export function survey(root: Node): { facts: FileFacts; imports: Stmt[] } {
  const facts: FileFacts = {
    imports: new Map(),
    addressed: new Set(),
    channels: new Set(),
    embedded: new Set(),
    servers: new Set(),
  };
  const qualifiers = new Set<string>();
  const plain = new Set<string>();
  const specs: Node[] = [];
  const pending = [root];
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (node.type === 'import_spec') specs.unshift(node);
    note(node, facts);
    for (const child of node.children) {
      if (child.role === 'package' || (child.role === 'operand' && node.type === 'selector_expression')) {
        if (child.children.length === 0) qualifiers.add(child.text);
      } else if (child.type === 'identifier') plain.add(child.text);
      pending.push(child);
    }
  }
  const imports = specs.map((spec): Stmt => {
    const specifier = spec.field('path')?.text.slice(1, -1) ?? '';
    const name = spec.field('name')?.text ?? packageName(specifier, qualifiers);
    const statement = { kind: 'import', specifier, ...lines(spec) } as const;
    if (name === '_' || name === '.') return { ...statement, all: name === '.' };
    // `cache := cache.New()` is common, and the variable must not hide the package from its own function.
    const local = plain.has(name) ? `${name}%0` : name;
    facts.imports.set(name, { path: specifier, local });
    return { ...statement, local };
  });
  return { facts, imports };
}

function note(node: Node, { addressed, channels, embedded, servers }: FileFacts): void {
  const type = node.field('type');
  if (node.type === 'unary_expression' && node.has('&') && node.children[0]?.type === 'identifier') {
    addressed.add(node.children[0].text);
  } else if (type?.type === 'channel_type') {
    for (const name of node.fields('name')) channels.add(name.text);
  } else if (node.type === 'field_declaration' && type && !node.field('name')) {
    embedded.add(type.text.replace(/\[.*|^.*\./gs, ''));
  } else if (node.type === 'type_spec' && type?.type === 'struct_type') {
    if (/\bUnimplemented\w+Server\b/.test(type.text)) servers.add(node.field('name')?.text ?? '');
  } else if (node.type === 'short_var_declaration' || node.type === 'var_spec') {
    const value = node.field('right') ?? node.field('value');
    const name = node.field('left') ?? node.field('name');
    if (name && value?.children[0]?.field('arguments')?.child('channel_type')) channels.add(name.text);
  }
}

/** A package's name is in its own source. By custom it is a part of the path's end, and the file must use it. */
function packageName(path: string, used: Set<string>): string {
  const segments = path.split('/');
  const last = segments.at(-1) ?? '';
  const stem = /^v\d+$/.test(last) ? (segments.at(-2) ?? last) : last;
  const words = stem.split(/[-.]/).filter((word) => !/^(go|v\d+)$/.test(word));
  const guesses = [stem, last, words.join(''), ...words];
  const joined = stem.replace(/\W/g, '');
  return (
    guesses.find((guess) => used.has(guess)) ??
    [...used].find((name) => name.length > 2 && (joined.endsWith(name) || joined.startsWith(name))) ??
    joined
  );
}
