import type { Gap, SourceFile } from '../core/index.ts';
import { foldersAbove } from './paths.ts';

/** Languages that style, query, build or launch a program, and so hold no route of their own. */
const AUXILIARY = new Set(
  `shell bash sh zsh fish powershell batch bat nushell css scss sass less stylus html sql graphql protobuf proto
  make makefile cmake dockerfile docker gradle nix hcl terraform starlark xml`.split(/\s+/),
);

const REASONS: Partial<Record<SourceFile['role'], string>> = {
  test: 'test code is not traced',
  build: 'build code is not traced',
  vendored: 'vendored code is not traced',
};

export function isOwnCode(file: SourceFile): boolean {
  return file.kind === 'code' && (file.role === 'product' || file.role === 'example');
}

/** A file of the project's own that was not lowered. */
export function unreadGap(file: SourceFile, reason: string): Gap {
  const gap: Gap = { source: file.source, path: file.path, reason };
  if (file.role === 'product' && !AUXILIARY.has(file.language)) {
    gap.hides = { what: 'code', bytes: Buffer.byteLength(file.text) };
  }
  return gap;
}

/** Lists one source's test, build and vendored code, by the highest folder that holds several such and nothing else. */
export function setAsideGaps(files: SourceFile[]): Gap[] {
  const code = files.filter((file) => file.kind === 'code');
  const roles = new Map<string, SourceFile['role'] | 'mixed'>();
  const counts = new Map<string, number>();
  for (const file of files) {
    if (file.kind !== 'code' && REASONS[file.role]) continue;
    for (const folder of foldersAbove(file.path)) {
      roles.set(folder, (roles.get(folder) ?? file.role) === file.role ? file.role : 'mixed');
      counts.set(folder, (counts.get(folder) ?? 0) + 1);
    }
  }
  const gaps = new Map<string, Gap>();
  for (const file of code) {
    const reason = REASONS[file.role];
    if (!reason) continue;
    const alike = foldersAbove(file.path).filter((folder) => folder !== '' && roles.get(folder) === file.role);
    const count = counts.get(alike.at(-1) ?? '') ?? 0;
    // The deepest folder that holds them all names the place best: `src/tests/`, not `src/`.
    const folder = count > 1 ? alike.find((candidate) => counts.get(candidate) === count) : undefined;
    const path = folder ? `${folder}/` : file.path;
    gaps.set(path, { source: file.source, path, reason });
  }
  return [...gaps.values()];
}
