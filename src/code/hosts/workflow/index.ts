import type { Gap, SourceFile } from '../../../core/index.ts';
import { Sheet } from '../sheet.ts';
import { findCallees } from './calls.ts';
import { isMarked, type Workflow, workflowsIn } from './graph.ts';
import { parserOf } from './parse.ts';
import { Plan } from './plan.ts';
import { lowerRuns } from './runs.ts';
import type { WorkflowHost } from './schema.ts';
import { Stores } from './stores.ts';

const EXTENSIONS = { json: /\.jsonc?$/i, yaml: /\.ya?ml$/i };

export function brokenGap(
  { source, path, role, text }: SourceFile,
  { name, format }: Pick<WorkflowHost, 'name' | 'format'>,
): Gap {
  const reason = `looks like an export of ${name}, but is not valid ${format.toUpperCase()}`;
  return {
    source,
    path,
    reason,
    ...(role === 'product' && { hides: { what: 'code', bytes: Buffer.byteLength(text) } }),
  };
}

/** The first host that finds a workflow in a file takes it. */
async function open(file: SourceFile, hosts: WorkflowHost[]): Promise<Workflow[] | Gap> {
  for (const host of hosts) {
    if (!EXTENSIONS[host.format].test(file.path) || !isMarked(host, file.text)) continue;
    const workflows = workflowsIn(file, host, await parserOf(host.format));
    if (!workflows) return brokenGap(file, host);
    if (workflows.length > 0) return workflows;
  }
  return [];
}

/** Lowers the workflows among one source's files. */
export async function lowerWorkflows(
  files: SourceFile[],
  hosts: WorkflowHost[],
): Promise<{ sheets: Sheet[]; gaps: Gap[] }> {
  const plans: Plan[] = [];
  const gaps: Gap[] = [];
  for (const file of files) {
    const found = file.kind === 'data' ? await open(file, hosts) : [];
    if (Array.isArray(found)) for (const workflow of found) plans.push(new Plan(workflow));
    else gaps.push(found);
  }
  const shared = { stores: new Stores(), callees: findCallees(plans) };
  const symbols = new Map([...shared.callees.values()].map(({ trigger, symbol }) => [trigger, symbol]));
  const sheets = new Map<SourceFile, Sheet>();
  for (const plan of plans) {
    const { file, host } = plan.workflow;
    const sheet = sheets.get(file) ?? new Sheet(host.id, file);
    sheets.set(file, sheet);
    lowerRuns(sheet, plan, shared, symbols);
  }
  // A workflow that nothing starts is a fragment. Nothing of it was traced, so it stays in doubt.
  return { sheets: [...sheets.values()].filter(({ body }) => body.length > 0), gaps };
}
