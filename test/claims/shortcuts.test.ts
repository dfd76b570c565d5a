import fc from 'fast-check';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { expect, test } from 'vitest';
import { needsOf } from '../../src/claims/needs.ts';
import { compile, has } from '../../src/claims/pattern.ts';
import { sieveOf } from '../../src/claims/sieve.ts';
import { parseMarkdown } from '../../src/sources/prose/markdown-tree.ts';

const joined = (parts, maxLength, between = '') =>
  fc.array(fc.constantFrom(...parts), { minLength: 1, maxLength }).map((all) => all.join(between));

test('the sieve holds back no pattern that matches', () => {
  const pieces = ['a ', 'ab', 'b', ' ', '(a|b )', '(a )?', '(ab )+', 'b*', '\\w+ ', '(?!b)', ' ~2 ', 'ababab', '(a|)'];
  const texts = fc.array(joined(['a', 'b', 'ab', 'aa', 'abb', 'ababab', 'abababb'], 4, ' '), { minLength: 30 });
  const seen = { matched: 0, held: 0 };
  fc.assert(
    fc.property(fc.array(joined(pieces, 4), { minLength: 1, maxLength: 2 }), texts, (ways, all) => {
      const pattern = compile(ways.join('|'), { verbs: {}, terms: {} });
      const patterns = new Map([['only', pattern]]);
      const sieve = sieveOf(needsOf(patterns), patterns);
      for (const words of all) {
        if (has(pattern, words)) seen.matched++;
        if (sieve(words).has(pattern)) continue;
        seen.held++;
        expect(has(pattern, words)).toBe(false);
      }
    }),
    { seed: 7, numRuns: 500 },
  );
  expect(Math.min(seen.matched, seen.held)).toBeGreaterThan(500);
});

test('a line gives the tree that remark gives', () => {
  const remark = unified().use(remarkParse).use(remarkGfm);
  const signs = [...'#*_`[]()<>&@|!:.-=+1\\~\t\u00a0', '# ', 'www.', 'http://', 'amp;', '记'];
  const line = joined([...signs, ...Array(15).fill(['word', ' ']).flat()], 6);
  fc.assert(
    fc.property(fc.constantFrom('', '# ', '###  ', '####### '), line, (marks, text) => {
      expect(parseMarkdown(marks + text).children).toEqual(remark.parse(marks + text).children);
    }),
    { seed: 7, numRuns: 1500 },
  );
});
