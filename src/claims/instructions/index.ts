import { ASKED_OF_LINE, ASKED_OF_PLACE, type InstructionReader, type Line, type Mention } from '../../code/index.ts';
import { memo, ranked } from '../../core/index.ts';
import { trained } from '../reader/files.ts';
import { guideWording, lineWording, placeWording, setupWording, type Wording, withVerdicts } from './features.ts';

/** One logistic model. Its `prior` has the bar taken off, so that a sum of 0 is a yes. */
export interface Head {
  prior: number;
  features: Record<string, number>;
  meaning: number[];
}

/** The margin below which a line is not worth the encoder's time, and how many it reads at most. */
const UNLIKELY = -3;
const [MOST_PLACES, MOST_ALIKE, MOST_LINES] = [44, 6, 20];

const headOf = memo((question: string) => {
  const head: Head = JSON.parse(trained(`asks-${question}.json`).toString());
  return { ...head, features: new Map(Object.entries(head.features)) };
});

function marginOf(question: string, { features, meaning }: Wording): number {
  const head = headOf(question);
  const named = features.reduce((sum, feature) => sum + (head.features.get(feature) ?? 0), head.prior);
  return meaning.reduce((sum, value, at) => sum + value * (head.meaning[at] ?? 0), named);
}

const marginsOf = <Question extends string>(questions: readonly Question[], wording: Wording) =>
  Object.fromEntries(questions.map((question) => [question, marginOf(question, wording)])) as Record<Question, number>;

/** The same, with what the encoder makes of the line. That tells most about what is kept, and about checks. */
const closely = async <Question extends string>(questions: readonly Question[], wording: Wording, line: Line) => {
  const close = await withVerdicts(wording, line);
  return Object.fromEntries(questions.map((question) => [question, marginOf(`${question}-closely`, close)]));
};

/** The likeliest items, with no more than a few of one kind. */
function likeliest<Item>(
  items: Item[],
  margin: (item: Item) => number,
  kindOf: (item: Item) => string,
  most: number,
): Item[] {
  const counts = new Map<string, number>();
  return ranked(
    items.filter((item) => margin(item) > UNLIKELY),
    (item) => -margin(item),
  )
    .filter(
      (item) =>
        (counts.set(kindOf(item), (counts.get(kindOf(item)) ?? 0) + 1).get(kindOf(item)) as number) <= MOST_ALIKE,
    )
    .slice(0, most);
}

export const instructionReader: InstructionReader = {
  async read(lines, mentions) {
    const ofPlace = memo((mention: Mention) => marginsOf(ASKED_OF_PLACE, placeWording(mention)));
    const ofLine = memo((line: Line) => marginsOf(ASKED_OF_LINE, lineWording(line)));
    // A line that may keep a result or a rule can wire a cell that no other does.
    const promise = (mention: Mention): number => {
      const { keep, result, rule } = ofPlace(mention);
      return keep + Math.max(0, result + 2, rule + 2) / 2;
    };
    for (const mention of likeliest(mentions, promise, ({ path }) => path, MOST_PLACES))
      Object.assign(ofPlace(mention), await closely(['keep', 'result', 'rule'], placeWording(mention), mention.line));
    for (const line of likeliest(
      lines,
      (one) => ofLine(one).check,
      ({ text }) => text,
      MOST_LINES,
    ))
      Object.assign(ofLine(line), await closely(['check'], lineWording(line), line));
    return { ofPlace, ofLine };
  },
  sendsTo: (mention) => marginOf('recall', placeWording(mention)) > UNLIKELY / 2,
  isForContributors: (guide) => marginOf('contributors', guideWording(guide)) >= 0,
  isProduct: (setup) => marginOf('product', setupWording(setup)) >= 0,
};
