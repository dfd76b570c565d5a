import { PDFDocument } from 'pdf-lib';
import { typeset } from '../typeset.ts';

const SENTENCES = [
  'The assistant stores each conversation in long-term memory.',
  'Latency was measured on a laptop with eight cores, and the median of five runs is given.',
  'Our agent retrieves relevant memories and adds them to the prompt before it answers.',
  'Participants were recruited by mail and were paid for two sessions of an hour each.',
  'Earlier systems rely on a fixed window, which drops the oldest turns as the dialogue grows.',
  'The difference between the two conditions was small, and it vanished in the second week.',
  'We use the same sampling settings in every experiment unless the text says otherwise.',
];

/** Each section is numbered apart, so that no two paragraphs are alike, and fills about one page. */
function section(number: number): string[] {
  const paragraphs = Array.from({ length: 7 }, (_, at) =>
    [...SENTENCES.slice(at), `Trial ${number * 7 + at} is described next.`, ...SENTENCES.slice(0, at)].join(' '),
  );
  return [`# ${number} Study ${number}`, ...paragraphs];
}

export async function paperOf(pages: number): Promise<Uint8Array> {
  const paragraphs = Array.from({ length: pages }, (_, at) => section(at + 1)).flat();
  const pdf = await PDFDocument.load(await typeset(paragraphs, { title: 'Wren: An Assistant', header: 'Preprint' }));
  while (pdf.getPageCount() > pages) pdf.removePage(pages);
  return pdf.save();
}
