import { append, closure, unique } from '../collections.ts';
import { type Class, CONSTRUCTOR, type Fn } from '../ssa/values.ts';
import type { External } from './externals.ts';
import type { Instance } from './things.ts';

/** The class hierarchy, and what a member of an instance may be. */
export class Classes {
  readonly all: Class[] = [];
  /** The library classes that a class extends. */
  readonly libraryBases = new Map<Class, External[]>();
  private readonly byMethod = new Map<string, Class[]>();
  private readonly instances = new Map<Class, [Instance, Instance]>();

  declare(declared: Class): void {
    this.all.push(declared);
    for (const name of declared.methods.keys()) append(this.byMethod, name, declared);
  }

  /** Moves the methods of a Go method, Rust `impl` or Swift `extension` to the class that it extends. */
  extend(target: Class, extension: Class): void {
    for (const method of [...extension.methods.values()].flat()) {
      method.owner = target;
      target.add(method);
      append(this.byMethod, method.def.name, target);
    }
    extension.methods.clear();
  }

  inherit(child: Class, base: Class): void {
    if (this.ancestors(base).includes(child) || child.bases.includes(base)) return;
    child.bases.push(base);
    base.subclasses.push(child);
  }

  /** Makes each class that has all the methods of a structural interface a subclass of it. */
  matchStructurally(): void {
    for (const wanted of this.all.filter(({ def }) => def.structural)) {
      const names = unique(this.ancestors(wanted).flatMap((one) => [...one.methods.keys()]));
      // The first method may be one that a candidate inherits.
      for (const candidate of closure(this.declaring(names[0] ?? ''), (one) => one.subclasses)) {
        if (candidate.def.structural || candidate.fn.module.ecosystem !== wanted.fn.module.ecosystem) continue;
        if (names.every((name) => this.offers(candidate, wanted, name))) this.inherit(candidate, wanted);
      }
    }
  }

  /** In Go the signatures must be the same, which their lengths help to tell. */
  private offers(candidate: Class, wanted: Class, name: string): boolean {
    const count = this.inherited(wanted, name)[0]?.def.parameters.length;
    return this.inherited(candidate, name).some(
      ({ def, module }) => module.ecosystem !== 'go' || def.parameters.length === count,
    );
  }

  declaring(method: string): Class[] {
    return unique(this.byMethod.get(method) ?? []).filter((one) => one.methods.has(method));
  }

  instance(of: Class, exact: boolean): Instance {
    let both = this.instances.get(of);
    if (!both) {
      both = [
        { kind: 'instance', class: of, exact: false },
        { kind: 'instance', class: of, exact: true },
      ];
      this.instances.set(of, both);
    }
    return both[exact ? 1 : 0];
  }

  /** The class itself, then its bases, nearest first. */
  ancestors(of: Class): Class[] {
    return of.bases.length === 0 ? [of] : [...closure([of], (one) => one.bases)];
  }

  /** Every class whose members an instance may have. A subclass brings its other bases, such as mixins. */
  family({ class: of, exact }: Instance): Class[] {
    if (exact || of.subclasses.length === 0) return this.ancestors(of);
    return [
      ...closure(
        closure([of], (one) => one.subclasses),
        (one) => one.bases,
      ),
    ];
  }

  inherited(of: Class, name: string): Fn[] {
    const found = this.ancestors(of).flatMap((one) => {
      const methods = one.methods.get(name);
      return methods ? [methods] : [];
    });
    return found.find((methods) => methods.some(({ def }) => def.body.length > 0)) ?? found[0] ?? [];
  }

  methods(instance: Instance, name: string): Fn[] {
    if (instance.exact || instance.class.subclasses.length === 0) return this.inherited(instance.class, name);
    return unique([...closure([instance.class], (one) => one.subclasses)].flatMap((one) => this.inherited(one, name)));
  }

  constructors(of: Class): Fn[] {
    return [...this.inherited(of, CONSTRUCTOR), ...this.inherited(of, '__post_init__')];
  }

  /** The classes from whose fields an instance may be read. A store goes to the class's own. */
  holders(instance: Instance): Class[] {
    // A Go interface has no fields, and a cell of its own would join those of all its types.
    return this.family(instance).filter(({ def, fn }) => !def.structural || fn.module.ecosystem !== 'go');
  }

  externals(of: Class): External[] {
    return this.ancestors(of).flatMap((one) => this.libraryBases.get(one) ?? []);
  }

  /** The fields in the order in which a class with no constructor takes them. */
  fieldNames(of: Class): string[] {
    return this.ancestors(of)
      .reverse()
      .flatMap(({ def }) => def.fields.map(({ name }) => name));
  }

  hasMember(of: Class, name: string): boolean {
    return this.ancestors(of).some(
      (one) => one.methods.has(name) || one.def.fields.some((field) => field.name === name),
    );
  }
}
