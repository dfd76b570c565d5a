import { routesOf } from '../../src/audit/cells.ts';
import { auditSchema } from '../../src/audit/schema.ts';
import { auditOf, cellOf, claim, denial, route, site, step } from '../audit/findings.ts';

const USAGE = { input: 12000, output: 900, cacheWrite: 0, cacheRead: 4000, replayed: 70 };
const AT = { ...site(3), quote: 'notes = open("notes.md").read()' };

const OWN = {
  routes: [route('S->A'), route('A->M'), route('A->M', { id: 'second', steps: [step(4), step(7)] })],
  claims: [claim('M->A')],
};

export const offline = auditOf(OWN);

/** Models wire `M->A` and `record`, claim `M->S`, deny `S->M`, dispute `A->M` and leave a lead for `A->S`. */
export function reviewed({ model = 'm', words = (what) => `Words on ${what}` } = {}) {
  const audit = auditOf({
    routes: [...OWN.routes, route('M->A'), route('record')],
    claims: [...OWN.claims, claim('M->S'), denial('S->M')],
  });
  const [first, second, third] = [1, 2, 3].map((n) => `${model}#${n}`);
  for (const id of ['M->A', 'record', 'M->S', 'S->M']) cellOf(audit, id).evidence[0].by = [first];
  const [kept] = routesOf(cellOf(audit, 'A->M'));
  cellOf(audit, 'A->M').disputes = [{ by: second, evidence: kept.id, reason: words('dispute'), anchors: [AT] }];
  audit.leads.push({ cell: 'A->S', anchors: [AT], ends: 'step 1 does not reach step 2', by: [second] });
  const review = (id, rest) => ({
    id,
    model,
    filesRead: [],
    dropped: { quotes: 2, findings: 1 },
    usage: USAGE,
    ...rest,
  });
  const opinion = { id: 'A->M', label: 'reported', rationale: words('rationale'), anchors: [AT] };
  const judge = (record, ...fields) =>
    fields.map((field) => ({ by: first, record, field, text: words(field), anchors: [AT] }));
  return auditSchema.parse({
    ...audit,
    panel: {
      reviews: [
        review(first, { cells: [opinion] }),
        review(second, { cells: [{ ...opinion, label: 'insufficient', unsupported: 'absent', anchors: [] }] }),
        review(third, { cells: [], failure: words('failure') }),
      ],
      lone: false,
      cells: offline.cells.map(({ id, status, label, reason }) => ({ id, offline: { status, label, reason } })),
      disagreements: [
        {
          cell: 'A->M',
          offline: 'reported',
          vote: 'insufficient',
          labels: { [first]: 'reported', [second]: 'insufficient' },
        },
      ],
      judgements: [
        ...judge(kept.id, 'epistemic-authority', 'content-relation', 'delegated-visibility', 'invalidation'),
        ...judge('notes-md', 'truth-apt-content', 'claimed-role'),
        ...judge(cellOf(audit, 'M->S').evidence[0].id, 'supported-conclusion'),
      ],
      usage: USAGE,
    },
  });
}
