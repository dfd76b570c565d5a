import fc from 'fast-check';

const PIECES = [
  ...'| \\| \\ ` `` ``` ~~ * ** _ # > - + = @ ! $ " , ; : --- 1. &amp; <script> <!-- [a](b) [^1] "] %%{ --> a 記'.split(
    ' ',
  ),
  ...[
    ' ',
    '\n',
    '\n\n',
    '\r',
    '\t',
    '\u001b[2J',
    '\u009b',
    '\u202e',
    'https://a.example',
    'www.a.example',
    'a@b.example',
  ],
];
export const hostile = fc
  .array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 6 })
  .map((pieces) => pieces.join(''))
  .filter((text) => text.trim());

export const squeeze = (text) =>
  text.replace(/\\u([0-9a-f]{4})/g, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16))).replace(/\s/g, '');
export const structure = (nodes) =>
  nodes.map(({ type }) => type).filter((type) => type !== 'text' && type !== 'inlineCode');

export const csvFields = (row) =>
  [...`${row},`.matchAll(/"((?:[^"]|"")*)",|([^",]*),/gy)].map(
    ([, quoted, bare]) => bare ?? quoted.replaceAll('""', '"'),
  );
