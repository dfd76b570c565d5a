// Links the IR and, with the catalogue, finds its parts, the routes between them and where the trace stops.
// It reads no prose.

export { hostsOf, loadCatalogue } from './catalogue/index.ts';
export { type Library, MEDIA } from './catalogue/schema.ts';
export { SLACK } from './declared/lines.ts';
export {
  type Declared,
  type DeclaredCall,
  type DeclaredStore,
  HALO,
  PART_KINDS,
  type Pointer,
  pointersOf,
  ROLES,
  USER,
} from './declared/types.ts';
export { mergeFlows } from './groups/merge.ts';
export type { GroupFlow, Tags } from './groups/types.ts';
export { findProjects, isManifest, projectFolders } from './link/projects.ts';
export { MOST_ROUTES } from './listed.ts';
export { findPassages } from './passages/index.ts';
export type { Operand, Passage, Passages, Place, Use, Way } from './passages/types.ts';
export {
  CHANGING,
  CONTROLS,
  type ControlKind,
  type Named,
  OPERATIONS,
  type OperationKind,
  type RuntimeFacts,
  WAYS_IN,
  type WayIn,
} from './runtime/types.ts';
export { isSpelt } from './safeguards/spelling.ts';
export { CODE_SAFEGUARDS } from './safeguards/types.ts';
export { isCutShort, stoppedFlow } from './stopped.ts';
export { traceFlow, traceGroup } from './trace.ts';
export {
  type Doubt,
  type EntryPoint,
  FACTS,
  type Fact,
  type Flow,
  GROUNDS,
  type Route,
  type SetAside,
  type Site,
  type Step,
} from './types.ts';
export { meaningOf } from './weigh/vectors.ts';
