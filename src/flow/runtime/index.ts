import type { SourceFile } from '../../core/source.ts';
import type { Analysis } from '../analysis.ts';
import type { RuntimeFacts } from './types.ts';

export function describeRuntime(_analysis: Analysis, _files: SourceFile[]): RuntimeFacts | undefined {
  return undefined;
}
