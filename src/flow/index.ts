import type { Library } from '../catalogue/schema.ts';
import type { SourceFile } from '../core/source.ts';
import type { Program } from '../parse/code/ir.ts';
import type { Flow } from './types.ts';

export declare function traceFlow(program: Program, files: SourceFile[], catalogue: Library[]): Flow;
