import type { Language } from '../language.ts';
import { type Grammar, type Node, parseTree } from '../tree.ts';
import { componentCode } from './components.ts';
import { javascriptEntries } from './entries.ts';
import { expression } from './expressions.ts';
import { javascriptResolver } from './imports.ts';
import { importedNames } from './modules.ts';
import { moduleFinder, readPackages } from './packages.ts';
import { mendPrecedence } from './precedence.ts';
import { Scope } from './scope.ts';
import { statement } from './statements.ts';

const LEAVES = new Set(
  `identifier property_identifier type_identifier shorthand_property_identifier string string_fragment number regex
  predefined_type literal_type jsx_text nested_type_identifier this`.split(/\s+/),
);

function chains(parent: Node, child: Node): boolean {
  if (child.type === 'binary_expression') return parent.type === child.type && child.role === 'left';
  if (child.type === 'union_type') return parent.type === child.type;
  return child.type === 'else_clause' || (child.type === 'if_statement' && parent.type === 'else_clause');
}

function grammar(name: string): Grammar {
  return { wasm: `@repomix/tree-sitter-wasms/out/tree-sitter-${name}.wasm`, chains, leaves: LEAVES };
}

export const javascript: Language = {
  ecosystem: 'js',
  async lower(text, language) {
    const isComponent = language === 'vue' || language === 'svelte';
    const code = isComponent ? componentCode(text) : text;
    const dialect = isComponent ? (/\blang=["'][jt]sx/.test(text) ? 'tsx' : 'typescript') : language;
    const tree = await parseTree(code, grammar(dialect));
    const commonJs = !/\b(?:const|let|var)\s+exports\b(?!\s*=\s*\(?module\.exports)/.test(code);
    const root = dialect === 'javascript' ? tree : mendPrecedence(tree);
    const scope = new Scope({ expression, statement }).with({
      commonJs,
      subscribes: language === 'svelte',
      imports: importedNames(root),
    });
    return scope.statements(root.children);
  },
  async link(units, files) {
    const find = moduleFinder(units);
    const packages = readPackages(files);
    return {
      resolve: await javascriptResolver(units, files, packages, find),
      entries: javascriptEntries(units, files, packages, find),
    };
  },
};
