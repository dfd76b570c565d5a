import { isContainer, scalarOf, valuesAt } from './data.ts';
import type { Node, Workflow } from './graph.ts';
import type { Conditions, Deed, Trait } from './schema.ts';

const compiled = new Map<string, RegExp>();

export function regExpOf(source: string, flags = ''): RegExp {
  const key = `${flags} ${source}`;
  const known = compiled.get(key) ?? new RegExp(source, flags);
  compiled.set(key, known);
  return known;
}

export const fitsAny = (patterns: string[] | undefined, text: string): boolean =>
  !!patterns?.some((source) => regExpOf(`^(?:${source})$`, 'is').test(text));

/** A record or a list counts as a value only if it holds something. */
const spelling = (value: unknown): string =>
  isContainer(value) && Object.keys(value).length > 0 ? '{…}' : scalarOf(value);

/** Whether each condition holds. */
export function verdicts(conditions: Conditions | undefined, lookUp: (path: string) => unknown[]): boolean[] {
  return Object.entries(conditions ?? {}).map(([path, patterns]) => {
    const values = lookUp(path);
    return (values.length > 0 ? values : ['']).some((value) => fitsAny(patterns, spelling(value)));
  });
}

export function applies({ when, unless }: Pick<Deed, 'when' | 'unless'>, node: Node, workflow: Workflow): boolean {
  const lookUp = (path: string): unknown[] => {
    const root = { '^': node.raw, '/': workflow.raw }[path.charAt(0)];
    return root ? valuesAt(root, [path.slice(1)]) : valuesAt(node.parameters, [path]);
  };
  return verdicts(when, lookUp).every(Boolean) && !verdicts(unless, lookUp).some(Boolean);
}

/** A node with what the catalogue says of it. */
export interface Step extends Node {
  /** Unset for a type that the catalogue lacks. */
  deed: Deed | undefined;
  traits: Trait[];
}

/** A node that is turned off hands on what comes to it. */
const BYPASS: Deed = { is: 'pass', type: [], takes: ['@*'] };

export function stepOf(node: Node, workflow: Workflow): Step {
  const { trim, nodes, traits } = workflow.host;
  if (node.disabled) return { ...node, deed: BYPASS, traits: [] };
  const type = trim ? node.type.replace(regExpOf(trim, 'g'), '') : node.type;
  const fits = (rule: Deed | Trait): boolean => fitsAny(rule.type, type) && applies(rule, node, workflow);
  return { ...node, type, deed: nodes.find(fits), traits: traits.filter(fits) };
}

export const traitsOf = <Is extends Trait['is']>({ traits }: Step, is: Is): Extract<Trait, { is: Is }>[] =>
  traits.filter((trait): trait is Extract<Trait, { is: Is }> => trait.is === is);
