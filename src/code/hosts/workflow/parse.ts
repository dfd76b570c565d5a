import type { Lines } from '../../ir.ts';
import { Document } from './document.ts';

/** Gives nothing for a text that does not parse. */
export type Parser = (text: string, fixed?: Lines) => Document | undefined;

type Filler = (text: string, document: Document) => void;

async function json(): Promise<Filler> {
  const { visit } = await import('jsonc-parser');
  return (text, document) =>
    visit(
      text,
      {
        onObjectBegin: (offset) => void document.begin(false, offset),
        onArrayBegin: (offset) => void document.begin(true, offset),
        onObjectProperty: (key, offset) => document.key(key, offset),
        onLiteralValue: (value) => document.value(value),
        onObjectEnd: (offset) => document.close(offset),
        onArrayEnd: (offset) => document.close(offset),
        // Exports are often shared with notes pasted below them, so an error after the end does no harm.
        onError: () => {
          throw new SyntaxError('not JSON');
        },
      },
      { allowTrailingComma: true },
    );
}

async function yaml(): Promise<Filler> {
  const { EVENT_ID, getScalarValue, parseEvents, SCALAR_STYLE } = await import('js-yaml');
  return (text, document) => {
    const anchors = new Map<string, unknown>();
    let last = 0;
    for (const event of parseEvents(text, {})) {
      if (event.type === EVENT_ID.DOCUMENT) continue;
      if (event.type === EVENT_ID.POP) {
        document.close(last);
        continue;
      }
      const anchor = text.slice(event.anchorStart, event.anchorEnd);
      if (event.type === EVENT_ID.ALIAS) document.value(anchors.get(anchor));
      else if (event.type === EVENT_ID.SCALAR) {
        const value = getScalarValue(text, event);
        const isNull = event.style === SCALAR_STYLE.PLAIN && /^(null|~)$/.test(value);
        last = Math.max(last, event.valueEnd - 1);
        anchors.set(anchor, value);
        if (document.wantsKey) document.key(value, event.valueStart);
        else document.value(isNull ? null : value);
      } else anchors.set(anchor, document.begin(event.type === EVENT_ID.SEQUENCE, event.start));
    }
  };
}

/** Loads a parser, which most audits never need. */
export async function parserOf(format: 'json' | 'yaml'): Promise<Parser> {
  const fill = await (format === 'json' ? json() : yaml());
  return (text, fixed) => {
    const document = new Document(text, fixed);
    try {
      fill(text, document);
    } catch {
      // A syntax error, or nesting too deep for the stack, leaves the root open.
    }
    return document.isWhole ? document : undefined;
  };
}
