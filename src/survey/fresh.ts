import { tmpdir } from 'node:os';
import type { Audit } from '../audit/index.ts';
import { InputError } from '../core/index.ts';
import { git, loadSources, PROTOCOLS, parseTarget, pinned, type Remote } from '../sources/index.ts';
import type { Case } from './cases.ts';
import type { Shared } from './inputs.ts';

const VERSIONED_PAPER = /^https:\/\/arxiv\.org\/pdf\/.*\dv\d+(\.pdf)?$/;

/** The commits that the branch or tag stands for. A ref may hold slashes, so each start of the path may be it. */
async function commitsOf({ url, location, refAndPath }: Remote): Promise<string[]> {
  const names = refAndPath.length > 0 ? refAndPath.map((_, at) => refAndPath.slice(0, at + 1).join('/')) : ['HEAD'];
  const refs = names.flatMap((name) => [name, `refs/heads/${name}`, `refs/tags/${name}`, `refs/tags/${name}^{}`]);
  const listed = await git(['ls-remote', '--', url, ...refs], { cwd: tmpdir(), protocols: PROTOCOLS });
  if (!listed.ok) throw new InputError(`${location} did not answer.`);
  const lines = listed.stdout.split('\n').map((line) => line.split('\t'));
  return lines.flatMap(([commit = '', ref = '']) => (refs.includes(ref) ? commit : []));
}

async function hasMoved(given: string, { pin }: Case, revisions: string[], shared: Shared): Promise<boolean> {
  const target = given === pin?.target ? pinned(parseTarget(given), pin.commit) : parseTarget(given);
  if (target.kind !== 'git') {
    if (VERSIONED_PAPER.test(target.address)) return false;
    const sources = await loadSources([given], { ...shared, include: [] });
    return sources.some(({ revision }) => !revisions.includes(revision));
  }
  const [ref = ''] = target.refAndPath;
  if (ref.length >= 7 && revisions.some((revision) => revision.startsWith(ref.toLowerCase()))) return false;
  if (shared.offline && !target.url.startsWith('file:'))
    throw new InputError(`--offline keeps halo from ${target.location}.`);
  return !(await commitsOf(target)).some((commit) => revisions.includes(commit));
}

/**
 * Asks the case's repositories, sites and papers whether they still are what the audit read. `unasked` has a note for
 * each that could not say. Local sources are left to the hash of the inputs.
 */
export async function checkRemotes(
  work: Case,
  audit: Audit,
  shared: Shared,
): Promise<{ moved: boolean; unasked: string[] }> {
  const { targets, local, pin } = work;
  const revisions = audit.sources.map(({ revision }) => revision);
  const unasked: string[] = [];
  for (const given of targets) {
    if (local.includes(given) || (given === pin?.target && pin.checkout)) continue;
    try {
      if (await hasMoved(given, work, revisions, shared)) return { moved: true, unasked: [] };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      unasked.push(`A source may have changed since this audit, and could not be asked: ${error.message}`);
    }
  }
  return { moved: false, unasked };
}
