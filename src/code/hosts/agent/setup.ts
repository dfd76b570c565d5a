import type { SourceFile } from '../../../core/index.ts';
import { isOwnCode } from '../../gaps.ts';
import { baseName, folderOf } from '../../paths.ts';
import type { Found } from './found.ts';
import type { Setup } from './reader.ts';

export function setupOf(found: Found[], files: SourceFile[]): Setup {
  const loaded = found.flatMap((one) => [...one.loaded]);
  const [guides = [], others = []] = [true, false].map((wanted) =>
    loaded.flatMap(([file, { when }]) => ((when === 'always') === wanted ? file : [])),
  );
  const hooks = found.flatMap((one) => one.hooks);
  const folders = [...others, ...hooks].map(({ path }) => folderOf(path)).filter(Boolean);
  const started = (file: SourceFile): boolean => hooks.some(({ text }) => text.includes(baseName(file.path)));
  const code = files.filter(isOwnCode);
  const theirs = new Set([...folders, ...code.filter(started).map(({ path }) => folderOf(path))]);
  const isTheirs = ({ path }: SourceFile): boolean =>
    path.startsWith('.') || path.split('/').some((_, at, parts) => at > 0 && theirs.has(parts.slice(0, at).join('/')));
  return {
    hosts: found.map(({ host }) => host.name),
    pages: [...guides, ...others],
    hasGuide: guides.length > 0,
    isMarked: found.some(({ isMarked }) => isMarked),
    hasHooks: hooks.length > 0,
    startsCode: code.some((file) => !file.path.startsWith('.') && started(file)),
    code: code.filter((file) => !isTheirs(file)),
    files,
  };
}
