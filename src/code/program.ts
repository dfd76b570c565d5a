import type { Gap, SourceFile } from '../core/index.ts';
import { assemble, findImports, type Group } from './assemble.ts';
import { isOwnCode, setAsideGaps, unreadGap } from './gaps.ts';
import { type Hosting, lowerHosted } from './hosts/index.ts';
import type { Program } from './ir.ts';
import type { Language, LoweredFile } from './language.ts';
import { type Lowered, languageOf, lowerFile, unpack } from './lower.ts';
import { compareText } from './paths.ts';

/**
 * Links the project's own code, and lists all other code as gaps. `lowered` has what was lowered elsewhere, at the
 * position of its file. The rest is lowered here, and so is what hosts assemble from configuration.
 */
export async function parseProgram(
  files: SourceFile[],
  lowered: (Lowered | undefined)[] = [],
  hosting?: Hosting,
): Promise<{ program: Program; gaps: Gap[] }> {
  const ready = new Map(files.map((file, at) => [file, lowered[at]]));
  const sorted = files.toSorted(byPlace);
  const groups: Group[] = [];
  let gaps: Gap[] = [];
  for (const source of new Set(sorted.map((file) => file.source))) {
    const sourceFiles = sorted.filter((file) => file.source === source);
    const byLanguage = new Map<Language, LoweredFile[]>();
    gaps = gaps.concat(setAsideGaps(sourceFiles));
    for (const file of sourceFiles.filter(isOwnCode)) {
      const language = languageOf(file);
      const packed = ready.get(file) ?? (await lowerFile(file));
      if (typeof packed === 'string') gaps.push(unreadGap(file, packed));
      else if (language) {
        const body = unpack(packed);
        const units = byLanguage.get(language) ?? [];
        units.push({ file, body, imports: findImports(body) });
        byLanguage.set(language, units);
      }
    }
    for (const [language, units] of byLanguage) {
      groups.push({ source, ecosystem: language.ecosystem, units, links: await language.link(units, sourceFiles) });
    }
    if (hosting) {
      const hosted = await lowerHosted(source, sourceFiles, [...byLanguage.values()].flat(), hosting);
      groups.push(hosted.group);
      gaps = gaps.concat(hosted.gaps);
    }
  }
  return { program: assemble(groups), gaps: gaps.sort(byPlace) };
}

function byPlace(a: Pick<Gap, 'source' | 'path'>, b: Pick<Gap, 'source' | 'path'>): number {
  return compareText(a.source, b.source) || compareText(a.path, b.path);
}
