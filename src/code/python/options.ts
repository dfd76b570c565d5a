import * as ir from '../build.ts';
import type { Expr, Parameter } from '../ir.ts';
import { keyword } from './objects.ts';

/** A default that names a file of the assistant's own. Any other stands in for a file that the user brings. */
export const OWN_FILE =
  /(?<![a-z])(prompt|instructions|rules|guidelines|playbook|cheatsheet|skills?|memory|memories|history)(?![a-z]).*\.[a-z]{2,5}$/i;

const ownFile = (value: Expr | undefined): Expr | undefined =>
  value && ir.isString(value) && OWN_FILE.test(value.value) ? value : undefined;

/** Gives a command's parameters the files that `@click.option(default=…)` or `typer.Option(…)` name. */
export function addOptionDefaults(parameters: Parameter[], decorators: Expr[]): void {
  for (const parameter of parameters) {
    const { fallback } = parameter;
    if (fallback?.kind !== 'call' || !/^(Option|Argument)$/.test(ir.nameOf(fallback.callee) ?? '')) continue;
    const first = fallback.args.find(({ name }) => !name)?.value;
    parameter.fallback = ownFile(keyword(fallback.args, 'default') ?? first) ?? fallback;
  }
  for (const decorator of decorators) {
    if (decorator.kind !== 'call' || !/^(option|argument)$/.test(ir.nameOf(decorator.callee) ?? '')) continue;
    const file = ownFile(keyword(decorator.args, 'default'));
    const names = decorator.args.flatMap(({ name, value }) =>
      !name && ir.isString(value) ? [value.value.replace(/^-+/, '').replaceAll('-', '_')] : [],
    );
    const parameter = parameters.find(({ name }) => names.includes(name));
    if (parameter && file) parameter.fallback ??= file;
  }
}
