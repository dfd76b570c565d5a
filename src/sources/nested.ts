import { posix } from 'node:path';
import { isLicence, isManifest, isPackageManifest } from './formats.ts';

interface Named {
  path: string;
  text?: string;
}

/** Where monorepos keep their own packages, often each with a copy of the licence. */
const OWN_PACKAGES = /^(packages|libs|apps|crates|services|plugins|sdks?)\/|^(python|js)$/;
/** A tier of the product is its own, even where it began as somebody else's project. */
const TIER = /^(src\/)?(backend|frontend|server|client)$/;

/** Folders that hold a copy of another project: a licence and a package manifest, and no sign of being ours. */
export function nestedProjects(files: Named[], repository: string): string[] {
  const licences = textsByFolder(files, isLicence);
  const packages = textsByFolder(files, isPackageManifest);
  const rootManifests = textsByFolder(files, isManifest).get('.') ?? '';
  const members = workspaceMembers(rootManifests);
  const owners = holders(licences.get('.') ?? '');
  const names = [repository, packageName(packages.get('.') ?? '')].map(plain).filter((name) => name.length > 3);

  return [...licences].flatMap(([folder, licence]) => {
    const manifest = packages.get(folder);
    if (folder === '.' || TIER.test(folder) || manifest === undefined || members.some((member) => member.test(folder)))
      return [];
    const theirs = holders(licence);
    if (theirs.some((holder) => owners.includes(holder))) return [];
    if (names.some((name) => plain(packageName(manifest)).startsWith(name))) return [];
    const isOthers = theirs.length > 0 && owners.length > 0;
    return !isOthers && OWN_PACKAGES.test(folder) ? [] : [folder];
  });
}

function textsByFolder(files: Named[], matches: (name: string) => boolean): Map<string, string> {
  const texts = new Map<string, string>();
  for (const { path, text = '' } of files.filter((file) => matches(posix.basename(file.path)))) {
    const folder = posix.dirname(path);
    texts.set(folder, `${texts.get(folder) ?? ''}${text}\n`);
  }
  return texts;
}

/** The members of an npm, pnpm, Lerna, uv, Cargo or Go workspace. */
function workspaceMembers(manifests: string): RegExp[] {
  const lists = manifests.matchAll(
    /\b(?:workspaces|packages|members)"?\s*[:=]\s*\[([^\]]*)\]|^packages:\s*\n((?:[ \t]*[-#].*\n)+)|^use\s+(\([^)]*\)|.*)/gm,
  );
  return [...lists]
    .flatMap((list) => (list[1] ?? list[2] ?? list[3] ?? '').match(/(?<![!\w.*@/-])[\w.*@][\w.*@/-]*/g) ?? [])
    .map((glob) => {
      const pattern = glob.replace(/^\.\/|\/$/g, '').replaceAll('.', '\\.');
      return new RegExp(`^${pattern.replace(/\*+/g, (stars) => (stars === '*' ? '[^/]*' : '.*'))}$`);
    });
}

/** Who holds the copyright. The GPL's own notice and Apache's blank form name nobody. */
function holders(licence: string): string[] {
  return [...licence.matchAll(/^[ \t]*Copyright[ \t]+(?:\([cC]\)|©|(?=\d))[\d \t,–-]*(?:present)?(.*)$/gm)]
    .map(([, holder = '']) => plain(holder.replace(/all rights reserved|<.*>/gi, '')))
    .filter((holder) => holder !== '' && !/freesoftwarefoundation|nameofcopyrightowner/.test(holder));
}

function packageName(manifest: string): string {
  return /\bname"?\s*[:=]\s*["']([^"']+)/.exec(manifest)?.[1] ?? '';
}

function plain(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}
