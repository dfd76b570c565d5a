import { z } from 'zod';

/** Edits between two words, where a swap of neighbours is one. */
function distance(a: string, b: string, most: number): number {
  if (a === b) return 0;
  if (most === 0) return 1;
  if (a[0] === b[0]) return distance(a.slice(1), b.slice(1), most);
  const rests = [
    [a.slice(1), b],
    [a, b.slice(1)],
    [a.slice(1), b.slice(1)],
    ...(a[0] === b[1] && a[1] === b[0] ? [[a.slice(2), b.slice(2)]] : []),
  ];
  return 1 + Math.min(...rests.map(([left = '', right = '']) => distance(left, right, most - 1)));
}

function isSlipFor(key: string, field: string): boolean {
  const most = field.length > 6 ? 2 : 1;
  return distance(key.toLowerCase().replace(/[-_ ]/g, '').slice(0, 40), field.toLowerCase(), most) <= most;
}

/** Ordinary words for descriptive fields that happen to lie close to one of ours. */
const DESCRIPTIVE = /^(mode|models?|resources?|reported|comments?|labels|site|city|cited)$/;

/**
 * An object that takes further, descriptive fields. It refuses a slip for one of its own, and the fields in
 * `misplaced`, since ignoring either would change what is audited.
 */
export function describable<Shape extends z.ZodRawShape>(shape: Shape, misplaced: [RegExp, fix: string][] = []) {
  const fields = Object.keys(shape);
  return z.looseObject(shape).superRefine((value, context) => {
    for (const key of Object.keys(value).filter((each) => !fields.includes(each) && !DESCRIPTIVE.test(each))) {
      const meant = fields.find((field) => isSlipFor(key, field));
      const fix = meant ? `Write "${meant}"` : misplaced.find(([pattern]) => pattern.test(key))?.[1];
      if (fix) context.addIssue({ code: 'custom', path: [key], input: key, message: `unknown field. ${fix}` });
    }
  });
}
