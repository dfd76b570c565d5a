/** Writes out what annotations make a framework do: inject objects, and implement interfaces. */
import * as ir from '../build.ts';
import type { Expr, FunctionDef, Lines, Stmt, TypeNames } from '../ir.ts';
import { type Annotation, type Draft, declaration, type Method } from './classes.ts';
import type { Scope } from './scope.ts';

/** Starts the name of the top-level variable, and the specifier, under which an object of some type is provided. */
export const BEAN = 'bean ';
/** The top-level variable that holds a class's `main`. */
export const MAIN = 'static main';

const COMPONENT =
  /^(Component|Service|Repository|(Rest)?Controller|Configuration|SpringBootApplication|Route|BrowserCallable|HiltViewModel|(Application|Session|Request)Scoped|Singleton)$/;
const INJECTS = /^(Inject|Autowired|Resource)$/;
const PROVIDES = /^(Bean|Provides|Produces)$/;
const HTTP = /^(GET|POST|PUT|PATCH|DELETE|(Get|Post|Put)Exchange)$/;
const REPOSITORY = /^(List|Reactive|Coroutine)?(Jpa|Crud|Mongo|PagingAndSorting|R2dbc)Repository$/;
const INERT = /^(Override|Composable|Preview|Suppress\w*|OptIn|Deprecated|Jvm\w+|Nullable|No[nt]Null|Throws)$/;

const having = (annotations: Annotation[] | undefined, name: RegExp): Annotation | undefined =>
  annotations?.find((annotation) => name.test(annotation.name));

/** Declares the class at the top level of its file. */
export function liftClass(draft: Draft, scope: Scope): void {
  const { name, singleton } = draft;
  const fields = draft.fields.map(({ annotations, ...field }) =>
    !field.value && (having(annotations, INJECTS) || having(draft.annotations, COMPONENT))
      ? { ...field, value: injected(field, field.types, scope) }
      : field,
  );
  const started = draft.methods.flatMap((method) => start(method, draft, scope));
  const written = draft.methods.map((method) => implemented(method, draft, scope));
  const supplied = [...accessors(draft), ...repositoryMethods(draft)];
  const methods = [...written, ...supplied.filter((one) => !written.some((other) => other.name === one.name))];
  const bases = draft.bases.flatMap(([base]) => (base ? [ir.dotted(draft, base)] : []));
  scope.lifted.push(
    ...declaration({ name, bases, fields, methods, singleton, ...ir.lines(draft) }, draft.variable),
    ...started,
  );
}

function injected(place: Lines, types: TypeNames | undefined, scope: Scope): Expr | undefined {
  const [type] = types ?? [];
  if (!type) return undefined;
  const at = { line: place.line, end: place.line };
  const local = `${type}%${at.line}`;
  scope.lifted.push({ kind: 'import', specifier: BEAN + type, name: BEAN + type, local, ...at });
  return ir.variable(at, local);
}

/** The call by which a container or the runtime starts this method, if one does. */
function start({ def, annotations }: Method, draft: Draft, scope: Scope): Stmt[] {
  const at = { line: def.line, end: def.line };
  const owner = ir.variable(at, draft.variable);
  if (def.name === 'main') return [ir.declare(at, ir.variable(at, MAIN), ir.member(at, owner, def.name))];
  const builds = def.form === 'constructor' && (having(annotations, INJECTS) || having(draft.annotations, COMPONENT));
  if (!builds && !having(annotations, PROVIDES) && !having(annotations, /^PostConstruct$/)) return [];
  for (const parameter of def.parameters) parameter.fallback ??= injected(at, parameter.types, scope);
  const made = ir.call(at, builds ? owner : ir.member(at, owner, def.name), []);
  return [ir.declare(at, ir.variable(at, BEAN + (builds ? draft.name : (def.returns?.[0] ?? def.name))), made)];
}

function implemented(method: Method, draft: Draft, scope: Scope): FunctionDef {
  const { def, annotations } = method;
  const result = method.abstract ? generated(method, draft, scope) : undefined;
  if (result) return { ...def, body: [ir.give(def, result)] };
  const decorators = annotations
    .filter(({ name }) => !INERT.test(name))
    .map((one) => (one.args.length > 0 ? ir.call(one, ir.dotted(one, one.name), one.args) : ir.dotted(one, one.name)));
  return { ...def, decorators };
}

/** A method that a framework implements calls its annotation, so that the catalogue can say what that does. */
function generated({ def, annotations }: Method, draft: Draft, scope: Scope): Expr | undefined {
  const given = def.parameters.map(({ name }) => ir.variable(def, name));
  const calling = (path: string, ...values: Expr[]): Expr => ir.call(def, ir.dotted(def, path), ir.positional(values));
  const typeName = (types: TypeNames | undefined): Expr[] =>
    (types?.slice(-1) ?? []).map((one) => ir.literal(def, one));
  const request = having(annotations, HTTP);
  if (request) {
    const path = request.args[0]?.value;
    return calling(
      request.name,
      ...(path ? [ir.isString(path) ? ir.literal(def, `/${path.value}`) : path] : []),
      ...given,
    );
  }
  const change = having(annotations, /^(Insert|Upsert|Update)$/);
  if (change?.args.every(({ value }) => !ir.isString(value)))
    return calling(change.name, ...typeName(def.parameters[0]?.types), ...given);
  const repository = repositoryOf(draft);
  if (repository && /^(find|get|read|query|search|stream)/.test(def.name))
    return calling(`${repository.base}.find`, ir.literal(def, repository.entity));
  const query = having(annotations, /^(Query|Select|Insert|Update)$/);
  if (query?.args[0]) {
    // A query names a table, and an insert an entity. The type of the rows ties the two together.
    const rows = typeName(def.returns).map((entity) => calling(`${query.name}.rows`, entity));
    return ir.operation(def, 'or', [calling(`${query.name}.sql`, query.args[0].value, ...given), ...rows]);
  }
  const service = having(draft.annotations, /AiService$/);
  if (!service) return undefined;
  const wired = ['ChatMemory', 'ChatMemoryProvider', 'ContentRetriever', 'RetrievalAugmentor'];
  const explicit = service.args.some(({ name }) => name === 'wiringMode');
  const parts = wired.filter(
    (type) => !explicit || service.args.some(({ name }) => name?.toLowerCase() === type.toLowerCase()),
  );
  const beans = parts.flatMap((type) => {
    const bean = injected(service, [type], scope);
    if (!bean || !type.endsWith('Provider')) return bean ?? [];
    // A provider is asked once for each conversation, not on each turn.
    const memory = ir.variable(bean, `memory%${def.line}`);
    scope.lifted.push(ir.declare(bean, memory, ir.call(bean, bean, [])));
    return memory;
  });
  return calling(`${service.name}.ask`, ...given, ...beans);
}

function repositoryOf({ bases }: Draft): { base: string; entity: string } | undefined {
  const [base, entity] = bases.find(([name = '']) => REPOSITORY.test(name)) ?? [];
  return base && entity ? { base, entity } : undefined;
}

function repositoryMethods(draft: Draft): FunctionDef[] {
  const repository = repositoryOf(draft);
  if (!repository) return [];
  const at = { line: draft.line, end: draft.line };
  return ['save', 'saveAll', 'saveAndFlush', 'insert', 'findAll', 'findById', 'findAllById'].map((name) => {
    const callee = ir.dotted(at, `${repository.base}.${name.startsWith('find') ? 'find' : 'save'}`);
    const body = [ir.give(at, ir.callOf(at, callee, ir.literal(at, repository.entity), ir.variable(at, 'row')))];
    return { name, parameters: [{ name: 'row' }], returns: [repository.entity], body, ...at };
  });
}

/** Lombok's getters and setters. */
function accessors({ annotations, fields }: Draft): FunctionDef[] {
  return fields.flatMap((field): FunctionDef[] => {
    if (!having([...annotations, ...(field.annotations ?? [])], /^(Data|Getter|Setter)$/)) return [];
    const suffix = field.name.replace(/^./, (first) => first.toUpperCase());
    const place = ir.member(field, ir.self(field), field.name);
    const setting = ir.assign(field, place, ir.variable(field, 'value'));
    return [
      { name: `get${suffix}`, parameters: [], body: [ir.give(field, place)], ...ir.lines(field) },
      { name: `set${suffix}`, parameters: [{ name: 'value' }], body: [setting], ...ir.lines(field) },
    ];
  });
}
