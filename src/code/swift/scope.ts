import { madeUpName } from '../build.ts';
import type { TypeNames } from '../ir.ts';
import { BaseScope } from '../scope.ts';
import type { Node } from '../tree.ts';

const PRIMITIVE =
  /^(String|Substring|Character|U?Int\d*|Double|Float|CGFloat|Bool|Void|Any|AnyObject|Error|Never|Data|Date|UUID|URL)$/;
const WRAPPER = /^(Array|Set|Dictionary|Optional|Result|Binding|Task|Async\w*Stream|AnyPublisher|FetchedResults)$/;

/** The names that a stretch of code sees. The IR has one scope a function, so a name that hides another is renamed. */
export class Scope extends BaseScope<Scope, string, boolean> {
  /** The type that `Self` stands for. */
  owner: string | undefined;
  /** What the function gives, which tells what `return .init(…)` makes. */
  returns: TypeNames | undefined;

  alias(name: string, to = name): string {
    this.names.set(name, to);
    return to;
  }

  declare(node: Node): string {
    const name = identifier(node);
    return this.alias(name, this.meaning(name) ? madeUpName(node, name) : name);
  }

  resolve(name: string): string {
    return (name === 'Self' ? this.owner : this.meaning(name)) ?? name;
  }

  types(node: Node | undefined): TypeNames {
    if (!node || node.type === 'function_type') return [];
    if (node.type !== 'user_type') return node.children.flatMap((child) => this.types(child));
    const [first = '', ...rest] = node.all('type_identifier').map(identifier);
    if (WRAPPER.test(first)) return this.types(node.child('type_arguments'));
    return PRIMITIVE.test(first) ? [] : [[this.resolve(first), ...rest].join('.')];
  }
}

export const identifier = (node: Node | undefined): string => node?.text.replaceAll('`', '') ?? '';

export const isType = (node: Node): boolean => /_type$|^metatype$/.test(node.type);

/** `$text`, a binding or a publisher, stands for `text`. `$0` is a parameter. */
export const withoutProjection = (name: string): string => name.replace(/^\$(?!\d)/, '');

export const suffixOf = (node: Node): string => withoutProjection(identifier(node.children.at(-1)?.children[0]));
