import { compileRubric } from './compile-rubric.ts';
import { needsOf } from './needs.ts';
import { readRubric, type Written } from './read-rubric.ts';

const withNeeds = (written: Written) => ({ written, needs: needsOf(compileRubric(written).leading) });

export const english = withNeeds(readRubric(false));
export const chinese = withNeeds(readRubric(true));
