import {
  assemble,
  findImports,
  type Group,
  type Language,
  type Lowered,
  type LoweredFile,
  languageOf,
  type Stmt,
  unpack,
} from '../code/index.ts';
import { append, type SourceFile } from '../core/index.ts';
import { findProjects, projectFolders } from '../flow/index.ts';

/** By a project's folder: the folder that stands for all the projects to which imports join it. */
export type Joins = Map<string, string>;

/** The names that a file declares and imports, which is all that resolving an import asks of it. */
function outline(body: Stmt[]): Stmt[] {
  return body.flatMap((stmt): Stmt[] => {
    if (stmt.kind === 'assign') return [{ ...stmt, value: undefined }];
    return stmt.kind === 'import' ? [stmt] : [];
  });
}

/** Resolves the imports of one source, and holds the IR of only one file at a time. */
export async function findJoins({
  files,
  lowered,
}: {
  files: SourceFile[];
  lowered: (Lowered | undefined)[];
}): Promise<Joins> {
  const byLanguage = new Map<Language, LoweredFile[]>();
  for (const [at, file] of files.entries()) {
    const [language, packed] = [languageOf(file), lowered[at]];
    if (!language || !packed || typeof packed === 'string') continue;
    const body = unpack(packed);
    append(byLanguage, language, { file, body: outline(body), imports: findImports(body) });
  }
  const groups: Group[] = [];
  for (const [language, units] of byLanguage)
    groups.push({
      source: files[0]?.source ?? '',
      ecosystem: language.ecosystem,
      units,
      links: await language.link(units, files),
    });
  const program = assemble(groups);
  const [folderOf, leaderOf] = [projectFolders(files), findProjects(program, files)];
  return new Map(program.modules.map((module) => [folderOf(module.path), leaderOf(module)]));
}
