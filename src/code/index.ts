// Lowers each language to one IR, resolves imports, and turns functions into SSA values.
// It knows syntax, and nothing of what a library does.

export { assemble, findImports, type Group } from './assemble.ts';
export { setterName } from './build.ts';
export { factsOf } from './facts.ts';
export { isOwnCode, setAsideGaps, unreadGap } from './gaps.ts';
export { findHosts } from './hosts/agent/found.ts';
export { type Line, linesOf, type Mention, mentionsIn } from './hosts/agent/lines.ts';
export { ASKED_OF_LINE, ASKED_OF_PLACE, type InstructionReader, type Setup } from './hosts/agent/reader.ts';
export { setupOf } from './hosts/agent/setup.ts';
export { CREW_CHECKS } from './hosts/crew/members.ts';
export type { Hosting } from './hosts/index.ts';
export { hostSchema } from './hosts/schema.ts';
export { HOLDINGS, type Holding, type Remark, TRIGGERS } from './hosts/sheet.ts';
export { ECOSYSTEMS, type Ecosystem, type Lines, type Literal, type Module, type Program, type Stmt } from './ir.ts';
export type { Language, LoweredFile } from './language.ts';
export { type Code, fingerprint, type Lowered, languageOf, lowerFile, unpack } from './lower.ts';
export { baseName, byLongestTail, compareText } from './paths.ts';
export { parseProgram } from './program.ts';
export { OWN_FILE } from './python/options.ts';
export { STANDARD_LIBRARY } from './python/standard-library.ts';
export { INHERITED, PIPED } from './shell/index.ts';
export { compile, EVERYTHING } from './ssa/compile.ts';
export {
  Cell,
  Class,
  COMPUTED,
  CONSTRUCTOR,
  chainOf,
  derived,
  ENTERED,
  exportName,
  Fn,
  type Guard,
  guardsOf,
  type Loop,
  type Op,
  origin,
  parameterOf,
  receiverOf,
  SPREAD_LIST,
  SPREAD_RECORD,
  type Unit,
  Value,
  within,
} from './ssa/values.ts';
export { IS_STANDARD } from './standard.ts';
export { Node, parseTree } from './tree.ts';
export { openParser } from './wasm.ts';
