import { writeFileSync } from 'node:fs';
import { Command } from 'commander';
import { withVerdicts } from '../../src/claims/instructions/features.ts';
import type { Head } from '../../src/claims/instructions/index.ts';
import { missingCheckouts } from '../claims/labels.ts';
import { descend, type Row, sumOf } from '../parts/descend.ts';
import { type Example, type Examples, loadExamples, works } from './examples.ts';

interface Question {
  of: keyof Examples;
  label: string;
  /** It is only asked of what has this label. */
  given?: string;
  /** The confidence from which the answer is yes. A page has many lines, so one line must leave little doubt. */
  bar: number;
  /** It has a second model, for the lines that the encoder reads. */
  closely?: true;
}

const QUESTIONS: Record<string, Question> = {
  keep: { of: 'place', label: 'K', bar: 0.45, closely: true },
  result: { of: 'place', label: 'O', given: 'K', bar: 0.4, closely: true },
  rule: { of: 'place', label: 'V', given: 'K', bar: 0.45, closely: true },
  recall: { of: 'place', label: 'R', bar: 0.35 },
  run: { of: 'place', label: 'X', bar: 0.25 },
  look: { of: 'line', label: 'L', bar: 0.4 },
  check: { of: 'line', label: 'C', bar: 0.3, closely: true },
  product: { of: 'setup', label: 'P', bar: 0.5 },
  contributors: { of: 'guide', label: 'G', bar: 0.7 },
};
const FOLDS = 5;
const FEWEST = 2;
const SMALLEST_WEIGHT = 0.02;
/** The pulls toward zero of a word, of a fact in brackets, and of meaning. */
const PULLS = { word: 3, fact: 0.2, meaning: 0.5 };

const rounded = (weight: number): number => Math.round(100 * weight) / 100 + 0;
const percent = (part: number, whole: number): string => `${part} of ${whole} (${Math.round((100 * part) / whole)}%)`;

function train(name: string, { of, label, given, bar }: Question, all: Examples): string {
  const examples = all[of].filter(({ labels }) => !given || labels.includes(given));
  const counts = new Map<string, number>();
  for (const feature of examples.flatMap(({ features }) => features))
    counts.set(feature, (counts.get(feature) ?? 0) + 1);
  const names = ['', ...[...counts].flatMap(([feature, count]) => (count >= FEWEST ? feature : [])).sort()];
  const positions = new Map(names.map((feature, at) => [feature, at]));
  const rowOf = ({ features, meaning, labels }: Example): Row => ({
    at: Int32Array.from(['', ...features].flatMap((feature) => positions.get(feature) ?? [])),
    dense: meaning,
    truth: Number(labels.includes(label)),
    share: 1,
  });
  const rows = examples.map(rowOf);
  // A whole page has hundreds of words, and each must count for less.
  const word = PULLS.word * (of === 'setup' || of === 'guide' ? 3 : 1);
  const pulls = [
    ...names.map((feature) => (feature.startsWith('(') ? PULLS.fact : word)),
    ...(examples[0]?.meaning ?? []).map(() => PULLS.meaning),
  ];
  const least = Math.log(bar / (1 - bar));

  const weights = descend(rows, pulls);
  const kept = names.flatMap((feature, at) =>
    at > 0 && Math.abs(weights[at] ?? 0) >= SMALLEST_WEIGHT ? [[feature, rounded(weights[at] ?? 0)]] : [],
  );
  const head: Head = {
    prior: rounded((weights[0] ?? 0) - least),
    features: Object.fromEntries(kept),
    meaning: [...weights.slice(names.length)].map(rounded),
  };
  writeFileSync(new URL(`../../weights/reader/asks-${name}.json`, import.meta.url), `${JSON.stringify(head)}\n`);

  const foldOf = (at: number): number => (examples[at]?.work ?? at) % FOLDS;
  const folds = Array.from({ length: FOLDS }, (_, fold) =>
    descend(
      rows.filter((_, at) => foldOf(at) !== fold),
      pulls,
    ),
  );
  const scores = ['real', 'own'].map((kind) => {
    const judged = rows.flatMap((row, at) =>
      (examples[at]?.work === undefined) === (kind === 'own')
        ? { truth: row.truth, said: sumOf(row, folds[foldOf(at)] as Float64Array) >= least }
        : [],
    );
    const [said, truths] = [judged.filter((one) => one.said), judged.filter((one) => one.truth)];
    const right = said.filter((one) => one.truth).length;
    return `${kind}: right ${percent(right, said.length)}, found ${percent(right, truths.length)}`;
  });
  return `${name.padEnd(16)}${scores.join('; ')}`;
}

const program = new Command('npm run train:instructions --')
  .description('Cross-validates the reader of instructions on corpus/instructions, and rewrites its weights.')
  .argument('<checkouts>', 'a folder that holds each labelled repository as <id>/')
  .parse();
const [checkouts = ''] = program.args;
const missing = missingCheckouts(checkouts, works);
for (const command of missing) console.error(command);
if (missing.length > 0) program.error('Get the missing checkouts with the commands above.');
const examples = await loadExamples(checkouts);
const read: Examples = { place: [], line: [], setup: [], guide: [] };
for (const kind of ['place', 'line'] as const)
  for (const one of examples[kind]) if (one.line) read[kind].push({ ...one, ...(await withVerdicts(one, one.line)) });
for (const [name, question] of Object.entries(QUESTIONS)) {
  console.log(train(name, question, examples));
  if (question.closely) console.log(train(`${name}-closely`, question, read));
}
