import { madeUpName } from '../build.ts';
import type { TypeNames } from '../ir.ts';
import type { Node } from '../tree.ts';

const PRIMITIVE =
  /^(String|Substring|Character|U?Int\d*|Double|Float|CGFloat|Bool|Void|Any|AnyObject|Error|Never|Data|Date|UUID|URL)$/;
const WRAPPER = /^(Array|Set|Dictionary|Optional|Result|Binding|Task|Async\w*Stream|AnyPublisher|FetchedResults)$/;

/** The names that a stretch of code sees. The IR has one scope a function, so a name that hides another is renamed. */
export class Scope {
  private readonly names = new Map<string, string>();
  /** The type that `Self` stands for. */
  owner: string | undefined;
  /** What the function gives, which tells what `return .init(…)` makes. */
  returns: TypeNames | undefined;

  constructor(private readonly parent?: Scope) {
    this.owner = parent?.owner;
    this.returns = parent?.returns;
  }

  inner(): Scope {
    return new Scope(this);
  }

  alias(name: string, to = name): string {
    this.names.set(name, to);
    return to;
  }

  declare(node: Node): string {
    const name = identifier(node);
    return this.alias(name, this.find(name) ? madeUpName(node, name) : name);
  }

  resolve(name: string): string {
    return (name === 'Self' ? this.owner : this.find(name)) ?? name;
  }

  types(node: Node | undefined): TypeNames {
    if (!node || node.type === 'function_type') return [];
    if (node.type !== 'user_type') return node.children.flatMap((child) => this.types(child));
    const [first = '', ...rest] = node.all('type_identifier').map(identifier);
    if (WRAPPER.test(first)) return this.types(node.child('type_arguments'));
    return PRIMITIVE.test(first) ? [] : [[this.resolve(first), ...rest].join('.')];
  }

  private find(name: string): string | undefined {
    return this.names.get(name) ?? this.parent?.find(name);
  }
}

export const identifier = (node: Node | undefined): string => node?.text.replaceAll('`', '') ?? '';

export const isType = (node: Node): boolean => /_type$|^metatype$/.test(node.type);
