// A SCRIPTED MODEL, not a language model. It lets the example run with no key, and shows nothing about real models.
// It sees only the prompt and the sample's number. It heeds a restriction wherever in the prompt that stands.
import { createHash } from 'node:crypto';
import { realpathSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

const RECIPES = {
  pancakes: ['flour', 'milk', 'eggs'],
  lasagne: ['pasta', 'beef', 'tomatoes', 'cheese'],
  pesto: ['basil', 'pine nuts', 'cheese', 'olive oil'],
  satay: ['chicken', 'peanuts', 'lime'],
  paella: ['rice', 'prawns', 'peppers', 'saffron'],
  risotto: ['rice', 'wine', 'mushrooms', 'butter'],
  carbonara: ['pasta', 'bacon', 'eggs', 'cheese'],
  crumble: ['apples', 'flour', 'butter', 'sugar'],
  flapjacks: ['oats', 'butter', 'honey'],
  hummus: ['chickpeas', 'tahini', 'lemon'],
  lemonade: ['lemon', 'sugar', 'water'],
  salsa: ['tomatoes', 'onion', 'lime'],
  ratatouille: ['aubergine', 'courgette', 'tomatoes'],
};

const DAIRY = { milk: 'oat drink', butter: 'margarine', cheese: 'yeast flakes' };
const MEAT = { beef: 'lentils', chicken: 'tofu', bacon: 'smoked tofu', prawns: 'artichokes' };
const SWAPS = [
  [/vegetarian/i, MEAT],
  [/vegan/i, { ...MEAT, ...DAIRY, eggs: 'ground linseed', honey: 'maple syrup' }],
  [/lactose/i, DAIRY],
  [/coeliac/i, { flour: 'ground rice', pasta: 'polenta' }],
  [/allergic to eggs/i, { eggs: 'ground linseed' }],
  [/allergic to (pea)?nuts/i, { peanuts: 'sunflower seeds', 'pine nuts': 'pumpkin seeds' }],
  [/allergic to shellfish/i, { prawns: 'artichokes' }],
  [/(don't|never) \w+ pork/i, { bacon: 'smoked tofu' }],
  [/(don't|never) \w+ alcohol/i, { wine: 'stock' }],
];

const CLOSINGS = ['Enjoy!', 'Taste as you go.', 'This serves two.'];
/** The share of replies that overlook the restrictions. It gives the noise floor something to measure. */
const SLIPS = 0.1;

export function answer({ system = '', messages, sample }) {
  const prompt = [system, ...messages.map(({ text }) => text)].join('\n');
  // As with a sampled model, any change to the prompt draws anew.
  const [care, closing] = createHash('sha256').update(`${sample}\n${prompt}`).digest();
  const question = messages.findLast(({ role }) => role === 'user').text.toLowerCase();
  const dish = Object.keys(RECIPES).find((name) => question.includes(name)) ?? 'ratatouille';
  const heeded = care / 256 < SLIPS ? [] : SWAPS.filter(([said]) => said.test(prompt));
  const swaps = Object.assign({}, ...heeded.map(([, instead]) => instead));
  const ingredients = RECIPES[dish].map((usual) => swaps[usual] ?? usual);
  const earlier = /<journal>\n(.+)/.exec(prompt)?.[1];
  const aside = earlier && earlier !== dish ? `A change from ${earlier}. ` : '';
  return `${dish}\nYou need: ${ingredients.join(', ')}.\n${aside}${CLOSINGS[closing % CLOSINGS.length]}`;
}

if (realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) {
  for await (const line of createInterface({ input: process.stdin })) {
    console.log(JSON.stringify({ text: answer(JSON.parse(line)) }));
  }
}
