import type { Gap, Progress, SourceFile } from '../../core/source.ts';
import { assemble, findImports, type Group } from './assemble.ts';
import { isOwnCode, setAsideGaps, unreadGap } from './gaps.ts';
import type { Program } from './ir.ts';
import type { Language, Unit } from './language.ts';
import { LANGUAGES } from './languages.ts';
import { withoutMagics } from './magics.ts';
import { compareText } from './paths.ts';
import { UnreadableCode } from './tree.ts';

const PROGRESS_EVERY = 50;

/** Lowers and links the project's own code. All other code is listed as gaps. */
export async function parseProgram(
  files: SourceFile[],
  onProgress?: Progress,
): Promise<{ program: Program; gaps: Gap[] }> {
  const sorted = files.toSorted(byPlace);
  const total = sorted.filter(isOwnCode).length;
  const groups: Group[] = [];
  let gaps: Gap[] = [];
  let done = 0;
  for (const source of new Set(sorted.map((file) => file.source))) {
    const sourceFiles = sorted.filter((file) => file.source === source);
    const byLanguage = new Map<Language, Unit[]>();
    gaps = gaps.concat(setAsideGaps(sourceFiles));
    for (const file of sourceFiles.filter(isOwnCode)) {
      if (done++ % PROGRESS_EVERY === 0) onProgress?.(`Parsing code (${done} of ${total})`);
      const code = file.language === 'notebook' ? { language: 'python', text: withoutMagics(file.text) } : file;
      const language = LANGUAGES.get(code.language);
      if (!language) {
        gaps.push(unreadGap(file, `${file.language} is not traced`));
        continue;
      }
      try {
        const body = await language.lower(code.text, code.language);
        const units = byLanguage.get(language) ?? [];
        units.push({ file, body, imports: findImports(body) });
        byLanguage.set(language, units);
      } catch (error) {
        if (!(error instanceof UnreadableCode)) throw error;
        gaps.push(unreadGap(file, error.message));
      }
    }
    for (const [language, units] of byLanguage) {
      groups.push({ source, language, units, links: await language.link(units, sourceFiles) });
    }
  }
  return { program: assemble(groups), gaps: gaps.sort(byPlace) };
}

function byPlace(a: Pick<Gap, 'source' | 'path'>, b: Pick<Gap, 'source' | 'path'>): number {
  return compareText(a.source, b.source) || compareText(a.path, b.path);
}
