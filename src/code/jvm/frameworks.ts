/** Writes out what annotations make a framework do: inject objects, and implement interfaces. */
import { assign, call, declare, give, isString, lines, literal, member, operation, variable } from '../build.ts';
import type { Expr, FunctionDef, Lines, Stmt, TypeNames } from '../ir.ts';
import { type Annotation, type Draft, declaration, type Method } from './classes.ts';
import { positional } from './idioms.ts';
import { dotted, type Scope, self } from './scope.ts';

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
  const bases = draft.bases.flatMap(([base]) => (base ? [dotted(draft, base)] : []));
  scope.lifted.push(
    ...declaration({ name, bases, fields, methods, singleton, ...lines(draft) }, draft.variable),
    ...started,
  );
}

function injected(place: Lines, types: TypeNames | undefined, scope: Scope): Expr | undefined {
  const [type] = types ?? [];
  if (!type) return undefined;
  const at = { line: place.line, end: place.line };
  const local = `${type}%${at.line}`;
  scope.lifted.push({ kind: 'import', specifier: BEAN + type, name: BEAN + type, local, ...at });
  return variable(at, local);
}

/** The call by which a container or the runtime starts this method, if one does. */
function start({ def, annotations }: Method, draft: Draft, scope: Scope): Stmt[] {
  const at = { line: def.line, end: def.line };
  const owner = variable(at, draft.variable);
  if (def.name === 'main') return [declare(at, variable(at, MAIN), member(at, owner, def.name))];
  const builds = def.form === 'constructor' && (having(annotations, INJECTS) || having(draft.annotations, COMPONENT));
  if (!builds && !having(annotations, PROVIDES) && !having(annotations, /^PostConstruct$/)) return [];
  for (const parameter of def.parameters) parameter.fallback ??= injected(at, parameter.types, scope);
  const made = call(at, builds ? owner : member(at, owner, def.name), []);
  return [declare(at, variable(at, BEAN + (builds ? draft.name : (def.returns?.[0] ?? def.name))), made)];
}

function implemented(method: Method, draft: Draft, scope: Scope): FunctionDef {
  const { def, annotations } = method;
  const result = method.abstract ? generated(method, draft, scope) : undefined;
  if (result) return { ...def, body: [give(def, result)] };
  const decorators = annotations
    .filter(({ name }) => !INERT.test(name))
    .map((one) => (one.args.length > 0 ? call(one, dotted(one, one.name), one.args) : dotted(one, one.name)));
  return { ...def, decorators };
}

/** A method that a framework implements calls its annotation, so that the catalogue can say what that does. */
function generated({ def, annotations }: Method, draft: Draft, scope: Scope): Expr | undefined {
  const given = def.parameters.map(({ name }) => variable(def, name));
  const calling = (path: string, ...values: Expr[]): Expr => call(def, dotted(def, path), positional(values));
  const typeName = (types: TypeNames | undefined): Expr[] => (types?.slice(-1) ?? []).map((one) => literal(def, one));
  const request = having(annotations, HTTP);
  if (request) {
    const path = request.args[0]?.value;
    return calling(request.name, ...(path ? [isString(path) ? literal(def, `/${path.value}`) : path] : []), ...given);
  }
  const change = having(annotations, /^(Insert|Upsert|Update)$/);
  if (change?.args.every(({ value }) => !isString(value)))
    return calling(change.name, ...typeName(def.parameters[0]?.types), ...given);
  const repository = repositoryOf(draft);
  if (repository && /^(find|get|read|query|search|stream)/.test(def.name))
    return calling(`${repository.base}.find`, literal(def, repository.entity));
  const query = having(annotations, /^(Query|Select|Insert|Update)$/);
  if (query?.args[0]) {
    // A query names a table, and an insert an entity. The type of the rows ties the two together.
    const rows = typeName(def.returns).map((entity) => calling(`${query.name}.rows`, entity));
    return operation(def, 'or', [calling(`${query.name}.sql`, query.args[0].value, ...given), ...rows]);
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
    const memory = variable(bean, `memory%${def.line}`);
    scope.lifted.push(declare(bean, memory, call(bean, bean, [])));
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
    const callee = dotted(at, `${repository.base}.${name.startsWith('find') ? 'find' : 'save'}`);
    const body = [give(at, call(at, callee, positional([literal(at, repository.entity), variable(at, 'row')])))];
    return { name, parameters: [{ name: 'row' }], returns: [repository.entity], body, ...at };
  });
}

/** Lombok's getters and setters. */
function accessors({ annotations, fields }: Draft): FunctionDef[] {
  return fields.flatMap((field): FunctionDef[] => {
    if (!having([...annotations, ...(field.annotations ?? [])], /^(Data|Getter|Setter)$/)) return [];
    const suffix = field.name.replace(/^./, (first) => first.toUpperCase());
    const place = member(field, self(field), field.name);
    const setting = assign(field, place, variable(field, 'value'));
    return [
      { name: `get${suffix}`, parameters: [], body: [give(field, place)], ...lines(field) },
      { name: `set${suffix}`, parameters: [{ name: 'value' }], body: [setting], ...lines(field) },
    ];
  });
}
