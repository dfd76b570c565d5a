import { setFlagsFromString } from 'node:v8';

/** Sets V8 up for a short life. Each of these flags is read only when code is compiled, so it is safe to set late. */
export function tuneEngine(): void {
  // V8 would compile each of the rubric's large patterns twice, first to bytecode and then to machine code.
  // `--no-regexp-tier-up` is not safe: it also changes how V8 runs the patterns that it has already compiled.
  setFlagsFromString('--regexp-tier-up-ticks=0');
  // Most of an audit's code is warm for a moment only, and optimising it takes the core that another thread needs.
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=150');
  // Later versions have a quicker compiler for warm code, and complain of this flag.
  if (process.versions.v8.startsWith('11.')) setFlagsFromString('--interrupt-budget=800000');
}
