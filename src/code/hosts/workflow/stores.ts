import { choiceOf, valuesAt } from './data.ts';
import type { Workflow } from './graph.ts';
import type { Step } from './rules.ts';
import type { StoreKind } from './schema.ts';

export interface Store extends StoreKind {
  /** What the tracer matches reads to writes by, and what reports show. */
  label: string;
}

const isComputed = (value: string): boolean => value.includes('{{');
/** Long runs of letters and digits are ids, which tell a reader nothing. */
const isReadable = (value: string): boolean =>
  value.length <= 40 && /\p{L}/u.test(value) && !/\d.*\d.*\d|=/.test(value);

/** Gives each store of a source one label, which no other store has. */
export class Stores {
  private readonly labels = new Map<string, string>();
  private readonly taken = new Map<string, number>();
  private readonly scopes = new Map<Workflow, number>();

  /** The store that a step names. With `variable`, that variable of the workflow. */
  of(workflow: Workflow, step: Step, id: string, variable?: string): Store | undefined {
    const store = workflow.host.stores[id];
    if (!store) return undefined;
    const kind = store.kind ?? step.type;
    const keys = valuesAt(step.parameters, store.by)
      .map(choiceOf)
      .map(({ value, shown }) => ({ value: value.replace(/^=/, '').trim(), shown }))
      .filter(({ value, shown }) => value || shown);
    const isFixed = keys.length > 0 && keys.every(({ value }) => value && !isComputed(value));
    const last = keys.at(-1);
    if (store.bare && last && isFixed) return { ...store, label: last.value };

    // What is computed, or is left for the user to pick, can be compared only within its workflow.
    if (!this.scopes.has(workflow)) this.scopes.set(workflow, this.scopes.size);
    const spelt = keys.map(({ value, shown }) => value.replace(/\{\{[^{}]*\}\}/g, lastWord) || shown);
    const identity = JSON.stringify([isFixed || this.scopes.get(workflow), kind, variable, spelt]);
    const names = keys.map(({ value, shown }) => shown || (isReadable(value) && !isComputed(value) ? value : ''));
    const name = variable ?? (store.implied ? workflow.title : names.filter(Boolean).join(', ') || step.name);
    const label = this.labels.get(identity) ?? this.fresh(store.kind ? `${name} (${kind})` : name);
    this.labels.set(identity, label);
    return { ...store, label };
  }

  /** The tracer reads paths and patterns into a name, and compares tables by their Latin letters and digits alone. */
  private fresh(name: string): string {
    const label = name.replace(/[/\\*:⟨⟩]+/g, ' ');
    const gist = label.toLowerCase().replace(/[_\W]|s$/g, '');
    const count = (this.taken.get(gist) ?? 0) + 1;
    this.taken.set(gist, count);
    return count > 1 ? `${label} #${count}` : label;
  }
}

/** Two expressions that end in one field, such as `$json.user` and `$('Start').item.json.user`, mostly agree. */
function lastWord(expression: string): string {
  return expression.match(/\w+/g)?.at(-1) ?? '';
}
