import { callOf, evaluate, literal, operation, text } from '../build.ts';
import type { Expr, Lines, Stmt } from '../ir.ts';
import { plainOf, type Word } from './options.ts';
import { offered, type Scope } from './scope.ts';

/** Several values as one, each with its fields. */
export function together(at: Lines, values: Expr[]): Expr {
  return values.length > 1 ? operation(at, 'add', values) : (values[0] ?? literal(at, ''));
}

export const below = (at: Lines, folder: Word, name: Expr = literal(at, '*')): Expr =>
  text(at, [folder.value, literal(at, '/'), name]);

/** A path is taken for a folder where it ends in a plain name with no extension. */
export const looksLikeFolder = ({ spelling }: Word): boolean => /(^|\/)\.?[\w-]*$|dir\}?$/i.test(spelling);

export function readFile(at: Lines, file: Word, scope: Scope): Expr {
  const name = plainOf(file);
  if (file.isStream) return file.value;
  if (name === '-' || name === '/dev/stdin') return scope.read(at);
  if (name === '/dev/tty') return offered(at, 'stdin');
  return name?.startsWith('/dev/') ? literal(at, '') : callOf(at, offered(at, 'read'), file.value);
}

/** The content of some files or, with none, the standard input. */
export function readFiles(at: Lines, files: Word[], scope: Scope): Expr {
  const contents = files.map((file) => readFile(at, file, scope));
  return files.length > 0 ? together(at, contents) : scope.read(at);
}

export function writeFile(at: Lines, file: Word, value: Expr, scope: Scope, appends = false): Stmt {
  const name = plainOf(file);
  if (name === '-' || name === '/dev/stdout') return scope.out(value);
  if (name === '/dev/stderr' || name === '/dev/tty') return scope.errors(value);
  if (file.isStream || name?.startsWith('/dev/')) return evaluate(value);
  scope.script.written.add(file.spelling);
  return evaluate(callOf(at, offered(at, appends ? 'append' : 'write'), file.value, value));
}
