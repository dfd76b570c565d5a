import { isUtf8 } from 'node:buffer';

const MULTI_BYTE = ['GB18030', 'Shift_JIS', 'EUC-JP', 'EUC-KR', 'Big5'];
/** Below this, chardet has seen too little text to tell one encoding from another. */
const CONFIDENT = 30;

/** The text with no BOM and with `\n` as its only line end, or nothing if the bytes are not text. */
export async function decode(bytes: Buffer): Promise<string | undefined> {
  const wide = wideEncoding(bytes);
  if (!wide && isBinary(bytes)) return undefined;
  const text = !wide && isUtf8(bytes) ? bytes.toString() : await convert(bytes, wide);
  return text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
}

function wideEncoding(bytes: Buffer): string | undefined {
  const start = bytes.toString('hex', 0, 4);
  if (start === 'fffe0000') return 'utf-32le';
  if (start === '0000feff') return 'utf-32be';
  if (start.startsWith('fffe')) return 'utf-16le';
  if (start.startsWith('feff')) return 'utf-16be';
  // Without a BOM, UTF-16 shows as ASCII with a zero beside each character.
  const opening = bytes.toString('latin1', 0, 32);
  if (/^([\t\n\r -~]\0){4,}$/.test(opening)) return 'utf-16le';
  return /^(\0[\t\n\r -~]){4,}$/.test(opening) ? 'utf-16be' : undefined;
}

/** Text may hold a stray control byte, even a zero. About one random byte in ten is one. */
function isBinary(bytes: Buffer): boolean {
  const sample = bytes.subarray(0, 4096);
  let controls = 0;
  for (const byte of sample) if (byte < 9 || (byte > 13 && byte < 27)) controls++;
  return controls > Math.max(1, sample.length * 0.02);
}

async function convert(bytes: Buffer, known: string | undefined): Promise<string> {
  const { default: iconv } = await import('iconv-lite');
  if (known) return iconv.decode(bytes, known);

  const lossy = bytes.toString();
  const broken = lossy.match(/\uFFFD/g)?.length ?? 0;
  const whole = (lossy.match(/[^\0-\x7f]/gu)?.length ?? 0) - broken;
  if (lossy.startsWith('\uFEFF') || whole > broken * 2 || (broken === 1 && whole > 0)) return lossy;

  const raw = bytes.toString('latin1');
  const declared = /^(?:.*\n)?[ \t]*#.*coding[:=][ \t]*([\w.-]+)/.exec(raw)?.[1];
  if (declared && !/^utf/i.test(declared) && iconv.encodingExists(declared)) return iconv.decode(bytes, declared);

  // Western text has its accents and quotes one or two at a time. Other scripts come in runs.
  const runs = raw.match(/[\x80-\xff]+/g) ?? [];
  const inRuns = runs.filter((run) => run.length > 2).join('').length;
  const { analyse } = await import('chardet');
  const guesses = analyse(bytes.subarray(0, 65_536)).filter(({ confidence }) => confidence >= CONFIDENT);
  const candidates: string[] = guesses.map(({ name }) => name).filter((name) => MULTI_BYTE.includes(name));
  if (inRuns * 2 > runs.join('').length) {
    const others = guesses
      .map(({ name }) => name)
      .filter((name) => /^(KOI8|windows-125[1356]|ISO-8859-[5-8])/.test(name));
    candidates.push(...others, ...MULTI_BYTE, 'windows-1251');
  }
  for (const encoding of candidates) {
    const text = iconv.decode(bytes, encoding);
    if (!text.includes('\uFFFD')) return text;
  }
  return iconv.decode(bytes, 'windows-1252');
}
