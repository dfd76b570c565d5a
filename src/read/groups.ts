import { compareText, isOwnCode } from '../code/index.ts';
import { append, digestParts, type SourceFile } from '../core/index.ts';
import { projectFolders, type Tags } from '../flow/index.ts';
import type { Joins } from './joins.ts';

export interface Project {
  source: string;
  /** It ends in a slash, and the root is empty. */
  folder: string;
  files: SourceFile[];
  /** In characters of the code that is traced. */
  size: number;
}

export const totalOf = (projects: Project[]): number => projects.reduce((sum, { size }) => sum + size, 0);

/** The projects of one source that have code to trace, in the order of their folders. */
export function projectsOf(files: SourceFile[], sizeOf: (file: SourceFile) => number): Project[] {
  const folderOf = projectFolders(files);
  const byFolder = new Map<string, SourceFile[]>();
  for (const file of files) append(byFolder, folderOf(file.path), file);
  return [...byFolder]
    .filter(([, own]) => own.some(isOwnCode))
    .sort(([a], [b]) => compareText(a, b))
    .map(([folder, own]) => ({
      source: own[0]?.source ?? '',
      folder,
      files: own,
      size: own.reduce((sum, file) => sum + sizeOf(file), 0),
    }));
}

/** Keeps together the projects that imports join, unless they are too much for one trace. */
export function clustersOf(projects: Project[], joins: Joins, most: number): Project[][] {
  const byLeader = new Map<string, Project[]>();
  for (const project of projects) append(byLeader, joins.get(project.folder) ?? project.folder, project);
  return [...byLeader.values()].flatMap((joined) => (totalOf(joined) > most ? joined.map((one) => [one]) : [joined]));
}

/** Fills each group in order, since neighbours are the likeliest to call each other or to share a file. */
export function fill(clusters: Project[][], room: number): Project[][] {
  const groups: Project[][] = [];
  let size = 0;
  for (const cluster of clusters) {
    size += totalOf(cluster);
    const last = groups.at(-1);
    if (last && size <= room) for (const project of cluster) last.push(project);
    else {
      groups.push([...cluster]);
      size = totalOf(cluster);
    }
  }
  return groups;
}

/** A hash, since a folder's name may be long, or differ from another only in signs that an id cannot hold. */
export function tagsOf(group: Project[]): Tags {
  const tags: Tags = new Map();
  for (const { source, folder, files } of group) {
    const tag = digestParts([source, folder]).slice(0, 8);
    const byPath = tags.get(source) ?? new Map<string, string>();
    for (const { path } of files) byPath.set(path, tag);
    tags.set(source, byPath);
  }
  return tags;
}
