import type { Log } from 'sarif';
import type { Audit } from '../../audit/index.ts';
import { accountsOf, besideWords } from '../beside.ts';
import { cellMarks } from '../marks.ts';
import { visible } from '../text.ts';
import { overruledNotes } from '../user-review.ts';
import { statusWords, unreadShare } from '../wording.ts';
import { findingsOf } from './results.ts';
import { message, uriBases } from './syntax.ts';

const SCHEMA = 'https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json';

/** The audit as a SARIF 2.1.0 log of one run. */
export function renderSarif(audit: Audit): string {
  const findings = findingsOf(audit);
  const rules = new Map(findings.map(({ rule }) => [rule.id, rule]));
  const ruleIds = [...rules.keys()];
  const unread = unreadShare(audit);
  const warnings = [unread && `${unread} was not analysed.`, ...accountsOf(audit).map(({ warning }) => warning)];
  const notifications = [
    ...warnings.flatMap((words) => (words ? { level: 'warning' as const, message: message(words) } : [])),
    ...overruledNotes(audit).map((words) => ({ level: 'note' as const, message: message(words) })),
  ];
  const log: Log = {
    $schema: SCHEMA,
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: 'halo', rules: [...rules.values()] } },
        invocations: [{ executionSuccessful: true, toolExecutionNotifications: notifications }],
        originalUriBaseIds: uriBases(audit),
        results: findings.map(({ rule, result }) => ({ ...result, ruleIndex: ruleIds.indexOf(rule.id) })),
        properties: {
          system: audit.system.name,
          cells: Object.fromEntries(
            audit.cells.map((cell) => [cell.id, statusWords(cell) + cellMarks(audit, cell) + besideWords(audit, cell)]),
          ),
          rubrics: Object.fromEntries(
            (audit.rubrics ?? []).flatMap(({ id, items }) =>
              items.map((item) => [`${id}/${item.id}`, statusWords(item)]),
            ),
          ),
          ...Object.fromEntries(accountsOf(audit).map(({ id, about, lists, notes }) => [id, { about, lists, notes }])),
        },
      },
    ],
  };
  return `${visible(JSON.stringify(log, null, 2))}\n`;
}
