import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { arxivPdf, type Pin } from '../sources/index.ts';
import type { CaseFile } from './case.ts';

/** What is read for a case. */
export interface Targets {
  targets: string[];
  pin?: Pin;
  /** The folders and files that are read as they lie, and so can change between runs. */
  local: string[];
}

const REMOTE =
  /^[a-z][a-z\d+.-]+:\/\/|^\w[\w.-]*@[\w.-]+:|^(www\.)?(github\.com|gitlab\.com|bitbucket\.org|codeberg\.org)\//i;

function repositoryOf(url: string): string {
  return url.toLowerCase().replace(/^https?:\/\/(www\.)?|#.*|(\.git)?\/*$/g, '');
}

/** `file` is the case file, from which local paths start. */
export function targetsOf(file: string, { id, code, report, sources }: CaseFile, checkouts?: string): Targets {
  const local: string[] = [];
  // A case is shared between systems, and no shell reads it.
  const beside = (path: string): string =>
    resolve(dirname(file), path.replaceAll('\\', '/').replace(/^~(?=\/|$)/, homedir));
  const isRemote = (given: string): boolean => REMOTE.test(given) || (!!arxivPdf(given) && !existsSync(beside(given)));
  const locate = (given: string): string => {
    if (isRemote(given)) return given;
    local.push(beside(given));
    return beside(given);
  };
  const pinOf = (repo: string, commit?: string): Pin => {
    const [, owner] = /^([a-z\d][\w-]*)\/[\w.-]+$/i.exec(repo) ?? [];
    const given = owner && !existsSync(beside(owner)) ? `https://github.com/${repo}` : repo;
    const copy = checkouts === undefined ? undefined : resolve(join(checkouts, id));
    const checkout = copy !== undefined && existsSync(copy) ? copy : undefined;
    if (checkout) local.push(checkout);
    if (isRemote(given)) return { target: given, commit, checkout };
    // A commit of a local repository is cloned, since its files may have moved on.
    if (commit !== undefined && existsSync(beside(given))) {
      return { target: pathToFileURL(beside(given)).href, commit, checkout };
    }
    return { target: checkout ?? locate(given), commit };
  };

  const pin = code?.repo ? pinOf(code.repo, code.commit ?? undefined) : undefined;
  const named = [
    ...(report ? [report] : []),
    ...(sources ?? []).map((each) => (typeof each === 'string' ? each : each.url)),
  ];
  // A case often lists its repository again, and that must not bring in a second, newer commit.
  const same = [code?.repo, pin?.target].flatMap((repo) => (repo ? [repositoryOf(repo)] : []));
  const others = named.filter((given) => !same.includes(repositoryOf(given))).map(locate);
  return { targets: [...new Set([...(pin ? [pin.target] : []), ...others])], pin, local };
}
