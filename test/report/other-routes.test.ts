import { expect, test } from 'vitest';
import { renderMarkdown } from '../../src/index.ts';
import { auditOf, route, store } from '../audit/findings.ts';

function rowOf(...names) {
  const audit = auditOf({
    stores: names.map((name) => store({ id: name, name })),
    routes: names.map((name) => route('M->A', { id: `read-${name}`, from: name })),
  });
  return renderMarkdown(audit).match(/^\| `M->A` .*/m)[0];
}

test('the summary names the stores of the other routes, also where one helper writes them all', () => {
  expect(rowOf('profile', 'diet', 'journal')).toMatch(/`profile`.* Also `diet` and `journal`\./);
});

test('a lone route has no others', () => {
  expect(rowOf('profile')).not.toContain('Also');
});
