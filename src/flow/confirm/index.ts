import type { Fn, Program } from '../../code/index.ts';
import { type CellId, closure, type SourceFile } from '../../core/index.ts';
import { type Analysis, analyse } from '../analysis.ts';
import { withinBudget } from '../budget.ts';
import type { Library } from '../catalogue/schema.ts';
import type { Finding } from '../cells/finding.ts';
import { Routes } from '../describe/routes.ts';
import { ruleByShape } from '../graph/shapes.ts';
import type { LiveProgram } from '../link/live.ts';
import type { Confirmation, Proposal } from '../types.ts';
import { guessModels, guessStores } from './guesses.ts';
import { Judge, type Refusal } from './judge.ts';
import { emptyFlow, Ledger } from './ledger.ts';

const MOST_PROPOSALS = 200;
const MOST_STEPS = 8;
/** These rest on cues of their own, so no guess is added to them. */
const UNGUESSED = new Set<CellId>(['attribution', 'revision', 'later_use']);

interface Case {
  proposal: Proposal;
  verdict: { route: string } | Refusal;
}

/** Tests routes that somebody else proposes. Nothing rests on their word: they only say where to look. */
export function confirmRoutes(
  program: Program,
  files: SourceFile[],
  catalogue: Library[],
  proposals: Proposal[],
): Confirmation {
  const cases = new Map<string, Case>();
  const filed = proposals.map((proposal): Pick<Case, 'verdict'> => {
    const { cell, steps } = proposal;
    if (steps.length < 2 || steps.length > MOST_STEPS) return refused(`A route needs 2 to ${MOST_STEPS} steps.`);
    const key = JSON.stringify([cell, steps.map((span) => [span.source, span.path, span.startLine, span.endLine])]);
    if (!cases.has(key) && cases.size < MOST_PROPOSALS)
      cases.set(key, { proposal, ...refused('The code is too deeply linked or too large to trace.') });
    return cases.get(key) ?? refused(`Only the first ${MOST_PROPOSALS} different routes are checked.`);
  });

  let ledger: Ledger | undefined;
  try {
    if (cases.size > 0) {
      const traced = withinBudget(program, files).program;
      const offline = analyse(traced, files, catalogue);
      ledger = new Ledger(offline);
      hear([...cases.values()], offline, files, ledger);
      // Models and stores are guessed apart, so that one guess never vouches for another.
      for (const guesser of [guessModels, guessStores]) {
        const open = [...cases.values()].filter(mayGain);
        if (open.length > 0 && hasCandidates(offline, guesser))
          hear(open, analyse(traced, files, catalogue, { guesser }), files, ledger, guesser);
      }
    }
  } catch (error) {
    // The engine's own limits are the last budget. What was not yet confirmed stays refused.
    if (!(error instanceof RangeError)) throw error;
  }
  return {
    flow: ledger?.flow ?? emptyFlow(),
    verdicts: filed.map(({ verdict }) => ('route' in verdict ? verdict : { ends: verdict.ends })),
  };
}

type Guesser = typeof guessModels;

const refused = (ends: string): { verdict: Refusal } => ({ verdict: { ends, progress: -1 } });

const mayGain = ({ proposal, verdict }: Case): boolean =>
  'ends' in verdict && verdict.progress > 0 && !UNGUESSED.has(proposal.cell);

function hasCandidates({ parts }: Analysis, guesser: Guesser): boolean {
  const { live, effects } = parts.network;
  const guess = guesser(live);
  for (const value of live.values()) if (effects.at(value).length === 0 && guess(value)) return true;
  return false;
}

/** Gives each case its route, or the refusal that came furthest. */
function hear(cases: Case[], analysis: Analysis, files: SourceFile[], ledger: Ledger, guesser?: Guesser): void {
  const { parts, inventory, deeds, findings } = analysis;
  const judge = new Judge(analysis, files);
  const routes = new Routes(parts, inventory, deeds);
  const started = guesser === guessModels ? startedIn(parts.network.live) : undefined;
  for (const one of cases) {
    const found = judge.judge(one.proposal);
    if ('ends' in found) {
      if ('ends' in one.verdict && found.progress > one.verdict.progress) one.verdict = found;
      continue;
    }
    if (guesser && hasOnlyGuessedEnds(analysis, found)) {
      one.verdict = { ends: 'Both ends are known by their names alone.', progress: Infinity };
      continue;
    }
    if (started && found.hops.some(({ node }) => !started.has(parts.network.graph.value(node).fn))) {
      const { path, startLine } = one.proposal.steps[0] ?? {};
      const ends = `Its model is known by name alone, and nothing calls part of the way from ${path}:${startLine}.`;
      one.verdict = { ends, progress: Infinity };
      continue;
    }
    const route = routes.describe(found);
    if (route && (guesser || !findings.some(({ cell }) => cell === route.cell))) route.basis = 'shape';
    one.verdict = route
      ? { route: ledger.add(route, inventory) }
      : { ends: 'The route is too long to follow.', progress: Infinity };
  }
}

/**
 * What the program itself runs. Code with no known model is taken for a library, in which every public function is a
 * way in, so dead code would pass for live around a guessed model.
 */
function startedIn(live: LiveProgram): Set<Fn> {
  const { found, overrides } = live.entries;
  const isRoot = (fn: Fn): boolean =>
    !fn.parent ||
    fn === fn.owner?.initialiser ||
    overrides.has(fn) ||
    (found.get(fn)?.trigger ?? 'library') !== 'library';
  return closure([...live.functions].filter(isRoot), (fn) => live.linksFrom(fn).map((link) => link.fn));
}

function hasOnlyGuessedEnds({ parts }: Analysis, { hops }: Finding): boolean {
  const { graph, effects, linker } = parts.network;
  return [...hops.slice(0, 1), ...hops.slice(-1)].every(({ node }) => {
    const site = graph.value(node);
    return effects.at(site).some(({ library }) => !library) && !ruleByShape(site, linker);
  });
}
