import type { Claims } from '../claims/index.ts';
import { type Gap, redact, type Source } from '../core/index.ts';
import type { Flow } from '../flow/index.ts';
import { judgeCells } from './cells.ts';
import { citeClaims } from './cite-claims.ts';
import { citeDoubts, withoutModel } from './cite-doubts.ts';
import { citeDeclared, citeFlow } from './cite-flow.ts';
import { citeRuntime } from './cite-runtime.ts';
import { measureCoverage } from './coverage.ts';
import { openGate } from './gate.ts';
import { findLevel } from './level.ts';
import { findMismatches } from './mismatches.ts';
import { listProjects } from './projects.ts';
import { citeResults } from './results.ts';
import { type Audit, auditSchema } from './schema.ts';
import { doubtsOfFiles } from './untraced.ts';

export interface Findings {
  sources: Source[];
  /** The code files that the tracer was given, and those that could not be parsed. */
  parsed: { modules: { source: string; path: string }[]; gaps: Gap[] };
  flow: Flow;
  claims: Claims;
}

/** Checks what the stages found against the sources, and judges what is left. */
export function buildAudit({ sources, parsed, flow, claims }: Findings, system: Partial<Audit['system']> = {}): Audit {
  const files = sources.flatMap((source) => source.files);
  const gate = openGate(files);
  const traced = citeFlow(flow, gate);
  const { statements, headlines } = citeClaims(claims, gate);
  const about = claims.about && gate.prose(claims.about);
  const results = citeResults(claims, sources, gate);
  const runtime = flow.runtime && citeRuntime(flow.runtime, gate);
  const gaps = [...sources.flatMap((source) => source.skipped), ...parsed.gaps, ...flow.gaps, ...claims.gaps];
  const coverage = {
    ...measureCoverage(files, parsed.modules, gaps, gate),
    dropped: {
      routes: flow.routes.length - traced.routes.length,
      claims: claims.claims.length + claims.headlines.length - statements.length - headlines.length,
      anchors: gate.refused(),
    },
  };
  const untraced = doubtsOfFiles(files, parsed.modules, gaps);
  const doubts = citeDoubts([...withoutModel(flow, claims.isAssistant), ...untraced], gate);
  const cells = judgeCells([...traced.routes, ...statements], { coverage, doubts });
  return auditSchema.parse({
    schemaVersion: 1,
    system: { ...system, name: system.name ?? redact(sources[0]?.name ?? 'unnamed') },
    sources: sources.map(({ id, kind, location, revision, linkBase, subfolder }) => ({
      id,
      kind,
      location: redact(location),
      revision,
      linkBase: redact(linkBase),
      ...(subfolder && { subfolder: redact(subfolder) }),
    })),
    cells,
    mismatches: findMismatches({ cells, headlines, stores: traced.parts.stores, coverage, doubts }),
    level: findLevel(traced),
    ...(about && { about }),
    headlines,
    ...(results.length > 0 && { results }),
    ...traced.parts,
    ...(!!flow.nearMemories?.length && {
      nearMemories: flow.nearMemories.map((one) => ({ ...one, name: gate.redact(one.name) })),
    }),
    leads: traced.leads,
    doubts,
    ...(flow.declared && { declared: citeDeclared(flow.declared, gate) }),
    ...listProjects(files, { cells, models: traced.parts.models }, gate),
    coverage,
    ...(runtime && { runtime }),
  } satisfies Audit);
}
