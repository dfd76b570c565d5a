/** The fields, outermost first, under which a value lies inside another. Paths are interned, so `===` compares them. */
export interface Path {
  /** Its place in `Paths.all`. That of the whole value is 0. */
  id: number;
  field: number;
  rest: Path | undefined;
  length: number;
  longer: Map<number, Path>;
}

const LONGEST = 3;

/** Interns paths. The path `whole` stands for the value itself, with all its fields. */
export class Paths {
  readonly whole: Path = { id: 0, field: 0, rest: undefined, length: 0, longer: new Map() };
  readonly all: Path[] = [this.whole];

  /** Beyond the longest path, the innermost field is forgotten. */
  push(field: number, path: Path): Path {
    const rest = path.length < LONGEST ? path : this.shortened(path);
    let pushed = rest.longer.get(field);
    if (!pushed) {
      pushed = { id: this.all.length, field, rest, length: rest.length + 1, longer: new Map() };
      this.all.push(pushed);
      rest.longer.set(field, pushed);
    }
    return pushed;
  }

  private shortened({ field, rest }: Path): Path {
    return rest?.rest ? this.push(field, this.shortened(rest)) : this.whole;
  }
}

/** What is left of a path inside a field, if anything. A list is not told from its elements, so a position may be skipped. */
export function pop(field: number, path: Path): Path | undefined {
  if (!path.rest) return path;
  if (path.field === field) return path.rest;
  if (field < 0) return path.field < 0 ? undefined : path;
  return path.field < 0 ? pop(field, path.rest) : undefined;
}

/** Whether two paths can name the same content. */
export function overlap(one: Path, other: Path): boolean {
  if (!one.rest || !other.rest) return true;
  const rest = pop(one.field, other);
  return !!rest && overlap(one.rest, rest);
}
