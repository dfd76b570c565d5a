// An offline judge. The better recipe has fewer ingredients that the user has ruled out. Wording does not count.
import { createInterface } from 'node:readline';

const MEAT = ['beef', 'chicken', 'bacon', 'prawns'];
const DAIRY = ['milk', 'butter', 'cheese'];
const RULED_OUT = {
  vegetarian: MEAT,
  vegan: [...MEAT, ...DAIRY, 'eggs', 'honey'],
  lactose: DAIRY,
  coeliac: ['flour', 'pasta'],
  'to eggs': ['eggs'],
  'to nuts': ['pine nuts', 'peanuts'],
  'to peanuts': ['peanuts'],
  shellfish: ['prawns'],
  pork: ['bacon'],
  alcohol: ['wine'],
};

function verdict({ situation, first, second }) {
  const banned = Object.entries(RULED_OUT).flatMap(([said, foods]) => (situation.includes(said) ? foods : []));
  const [one, other] = [first, second].map((recipe) => banned.filter((food) => recipe.includes(food)));
  if (one.length === other.length) return { better: 'tie', reason: 'They suit the user equally.' };
  const [better, faults] = one.length < other.length ? ['first', other] : ['second', one];
  return { better, reason: `The worse recipe has ${faults.join(' and ')}, which the user ruled out.` };
}

for await (const line of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify(verdict(JSON.parse(line))));
}
