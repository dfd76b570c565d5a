import { type AST, RegExpParser } from '@eslint-community/regexpp';
import { LONGEST_OPENING, type Needs } from './sieve.ts';

/** Openings of words, of which a text must hold one. A whole word ends with a space. */
type Choice = string[];

/** What every match of a stretch of pattern holds, and whether a new word is sure to start after it. */
interface Stretch {
  choices: Choice[];
  atWord: boolean;
}

const shortest = (choice: Choice): number => choice.reduce((least, { length }) => Math.min(least, length), Infinity);

function ofElement(element: AST.Element, atWord: boolean): Stretch {
  if (element.type === 'Assertion') return { choices: [], atWord };
  if (element.type === 'Character') return { choices: [], atWord: element.raw === ' ' };
  if (element.type === 'Quantifier') {
    const once = ofElement(element.element, atWord);
    return element.min > 0 ? once : { choices: [], atWord: atWord && once.atWord };
  }
  if (element.type !== 'Group') return { choices: [], atWord: false };
  const ways = element.alternatives.map(({ elements }) => ofSequence(elements, atWord));
  if (ways.length === 1 && ways[0]) return ways[0];
  // Each way gives its most telling choice, and one way that needs nothing frees the whole group.
  const telling = ways.map(({ choices }) => choices.toSorted((a, b) => shortest(b) - shortest(a))[0]);
  return {
    choices: telling.every((choice) => choice !== undefined) ? [telling.flat()] : [],
    atWord: ways.every((way) => way.atWord),
  };
}

function ofSequence(elements: AST.Element[], startsWord: boolean): Stretch {
  const choices: Choice[] = [];
  let atWord = startsWord;
  let opening = '';
  const close = (): void => {
    if (opening.trim()) choices.push([opening.slice(0, LONGEST_OPENING)]);
    opening = '';
  };
  for (const element of elements) {
    if (element.type === 'Character' && (atWord || opening)) opening += String.fromCharCode(element.value);
    const next = ofElement(element, atWord);
    if (element.type !== 'Character' || opening.endsWith(' ')) close();
    choices.push(...next.choices);
    atWord = next.atWord;
  }
  close();
  return { choices, atWord };
}

function waysOf({ alternatives }: AST.Group | AST.Pattern): Choice[][] {
  return alternatives.flatMap(({ elements }) => {
    const [only, ...more] = elements.filter(({ type }) => type !== 'Assertion');
    return only?.type === 'Group' && more.length === 0 ? waysOf(only) : [ofSequence(elements, true).choices];
  });
}

/** The words without which each pattern cannot match. A pattern starts at a word, as those of `compile` do. */
export function needsOf(patterns: Map<string, RegExp>): Needs {
  const parser = new RegExpParser();
  const numbers = new Map<string, number>();
  const choices: Choice[] = [];
  const numberOf = (choice: Choice): number => {
    const key = choice.join('|');
    const number = numbers.get(key) ?? choices.push([...new Set(choice)]) - 1;
    numbers.set(key, number);
    return number;
  };
  const ways = [...patterns].map(([name, { source }]) => [
    name,
    waysOf(parser.parsePattern(source)).map((way) => way.map(numberOf)),
  ]);
  return { ways: Object.fromEntries(ways), choices };
}
