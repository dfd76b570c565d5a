import { expect, test } from 'vitest';
import { lower, show } from './helpers.ts';

test.each([
  ['non-null marks', 'a.ts', 'a ?? b!.c(d); !e!.f()', 'or(a, b.c(d)); not(e.f())'],
  [
    'type arguments',
    'a.ts',
    'void f<T>(a); !g<T>(a); u = await h<T[]>`q`; i<T>`q`; j < k > l',
    "do {f(a)} null; not(g(a)); u = h('q'); i('q'); compare(j, k, l)",
  ],
  [
    'imports',
    'a.ts',
    "import a, { type B, c as d, default as z } from 'x'; import * as e from 'y'; import 'w'; import f = require('v')",
    'import x default as a; import x B as B; import x c as d; import x default as z; import y as e; import w; import v as f',
  ],
  [
    're-exports',
    'a.ts',
    "export * from 'x'; export * as a from 'x'; export { default, b as default } from 'y'; export { c as d }",
    'reexport x *; reexport x as a; reexport y default as default; reexport y b as default; export d = c',
  ],
  [
    'exported declarations',
    'a.ts',
    '/** Doc. */\nexport default function f() {}\nexport const g = () => [a, b]',
    'hoisted let f = fn f() /Doc./ {}; export default = f; let g = fn g() {return (a, b)}; export g = g',
  ],
  [
    'CommonJS',
    'a.js',
    "module.exports = { a: require('x') }; exports.b = function () { exports.c() }",
    'export default = {a: module(x)}; export b = fn b() {module(#exports).c()}',
  ],
  ['a variable called exports', 'a.js', 'const exports = {}; exports.b = 1', 'let exports = {}; exports.b = 1'],
  [
    'destructuring',
    'a.js',
    'const { a = 1, b: [, c], ...d } = e; function f({ g } = {}, ...h) {}',
    'let <a: a = 1, b: <1: c>, ...: d> = e; hoisted let f = fn f(argument% = {}, *h) {let <g: g> = argument%}',
  ],
  [
    'templates and chains',
    'a.ts',
    `sql\`a\\n\${b}\`; c?.d?.[0]?.(...e) ?? (new F(import.meta.url) as G)`,
    "sql(text('a\\n', b)); or(c.d[0](*e), cast(F(import.meta.url): G))",
  ],
  [
    'objects',
    'a.js',
    'x = { a, [b]: 1, ...c, d() { return this } }',
    'x = {a: a, [b]: 1, ...: c, d: fn d() {return SELF}}',
  ],
  [
    'classes',
    'a.ts',
    'class A extends B<T> implements C { x: D[] = []; constructor(private db: Db) { super() } @t() m = 1; f = () => 1; @u static g() {} get h() {} #i() {} }',
    'let A = class A(B, C) {x: D = []; db: Db; m = 1; constructor fn constructor(db: Db) {SELF.db = db; SUPER()}; fn f() {return 1}; @u static fn g() {}; getter fn h() {}; hidden fn #i() {}}',
  ],
  [
    'types',
    'a.ts',
    "export interface A extends B { c?: C | null; d(e: E): Promise<F> } type G = A & { h: H }; type I = 'a'",
    'hoisted let A = shape A(B) {c: C; fn d(e: E): F {}}; export A = A; hoisted let G = shape G(A) {h: H}',
  ],
  [
    'enums and namespaces',
    'a.ts',
    "enum A { B, C = 'c' }\nnamespace N { export const d = 1 }",
    "let A = {B: 0, C: 'c'}; let N = fn N() {let d = 1; return {d: d}}()",
  ],
  [
    'loops',
    'a.js',
    'out: for (let i = 0; i < n; i++) for (const a of b) break out; for (;;) {}',
    'let i = 0; loop compare(i, n) {loop a in b {break}; i = add(i, 1)}; loop {}',
  ],
  [
    'switch',
    'a.js',
    'switch (a) { case 1: case 2: f(); break; case 3: return; default: g() }',
    'if or(equal(a, 1), equal(a, 2)) {f()} else {if equal(a, 3) {return} else {g()}}',
  ],
  [
    'fall-through',
    'a.js',
    'switch (a) { case 1: f(); case 2: g() }',
    'if equal(a, 1) {f()}; if or(equal(a, 1), equal(a, 2)) {g()}',
  ],
  [
    'try and yield',
    'a.js',
    'function* f() { try { yield* a } catch (e) { throw e } finally { b() } }',
    'hoisted let f = fn f() {try {yield a} catch e {throw e}; b()}',
  ],
  [
    'JSX',
    'a.tsx',
    '<A.B c={d} {...e}><p f>hi {g}</p></A.B>',
    "A.B({c: d, ...: e, children: [jsx('p', {f: true, children: ['hi', g]})]})",
  ],
])('lowers %s', async (_, path, code, expected) => {
  expect(show(await lower(path, code))).toBe(expected);
});

test.each(['a.vue', 'a.svelte'])('keeps the lines of the script in %s', async (path) => {
  const text =
    '<p>😀</p>\n<!-- <script>no()</script> -->\n<script lang="ts" generic="T extends A<B>">\nf(\n)\n</script>';
  const body = await lower(path, text);
  expect(show(body)).toBe('f()');
  expect(body[0]).toMatchObject({ line: 4, end: 5 });
});
