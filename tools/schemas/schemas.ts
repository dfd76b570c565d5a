import { z } from 'zod';
import { reviewFileSchema } from '../../src/audit/review/schema.ts';
import { auditSchema } from '../../src/audit/schema.ts';
import { rubricSchema } from '../../src/claims/rubrics/schema.ts';
import { partsFileSchema } from '../../src/read/parts-schema.ts';
import { runCaseSchema } from '../../src/run/case/schema.ts';
import { runReportSchema } from '../../src/run/report-schema.ts';
import { caseSchema } from '../../src/survey/case.ts';
import { surveyReviewSchema } from '../../src/survey/table/review-schema.ts';
import { mappingSchema } from '../../src/trace/import/schema.ts';

const FORMATS: Record<string, [title: string, schema: z.ZodType]> = {
  audit: ['An audit by halo', auditSchema],
  case: ['A case in a survey', caseSchema],
  mapping: ['A mapping from records to trace events', mappingSchema],
  parts: ["A user's word on a system's parts", partsFileSchema],
  review: ["A user's review of an audit", reviewFileSchema],
  rubric: ['A rubric', rubricSchema],
  'run-case': ['A case of run mode', runCaseSchema],
  'run-report': ['The report of a run', runReportSchema],
  'survey-review': ["A review in the survey's format", surveyReviewSchema],
};

/** The text of each file in schemas/, by name. */
export function jsonSchemas(): [file: string, text: string][] {
  return Object.entries(FORMATS).map(([name, [title, schema]]) => {
    const { $schema, ...rest } = z.toJSONSchema(schema, { io: 'input', reused: name === 'audit' ? 'ref' : 'inline' });
    return [`${name}.schema.json`, `${JSON.stringify({ $schema, title, ...rest }, null, 2)}\n`];
  });
}
