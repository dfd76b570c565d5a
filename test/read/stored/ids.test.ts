import { expect, test } from 'vitest';
import { auditFiles, code } from '../../support/cells.ts';

const SCRIPT = code`
  from llm import complete

  def main():
      print(complete(input()))

  main()`;

test('a new script with a main of its own renames no route', async () => {
  const routes = (audit) => audit.cells[0].evidence.map(({ id, anchors }) => [id, anchors[0].path]);
  const before = await auditFiles({ 'mail.py': SCRIPT });
  const after = await auditFiles({ 'alarm.py': SCRIPT, 'mail.py': SCRIPT });
  expect(routes(after)).toHaveLength(2);
  expect(routes(after)).toContainEqual(routes(before)[0]);
});
