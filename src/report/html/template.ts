import { visible } from '../text.ts';

/** Markup that is safe to put in a page as it is. */
export class Html {
  constructor(readonly markup: string) {}
}

/** `false` and `undefined` give nothing, so that a part can stand behind `&&`. */
export type Content = Html | string | number | false | undefined | Content[];

function markupOf(content: Content): string {
  if (content instanceof Html) return content.markup;
  if (Array.isArray(content)) return content.map(markupOf).join('');
  if (content === false || content === undefined) return '';
  return visible(String(content)).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A template whose values stay text, in an element or in a quoted attribute. It does not vet URLs. */
export function html(pieces: TemplateStringsArray, ...values: Content[]): Html {
  return new Html(pieces.map((piece, index) => piece.replace(/\n\s+/g, '\n') + markupOf(values[index])).join(''));
}

export function joined(items: Content[], separator: Content = ', '): Html {
  const shown = items.filter((item) => item !== false && item !== undefined && item !== '');
  return html`${shown.map((item, index) => [index > 0 && separator, item])}`;
}

/** A value for a script to read with `JSON.parse`, exactly as it is here. */
export function dataBlock(name: string, value: unknown): Html {
  const json = new Html(visible(JSON.stringify(value)).replaceAll('<', '\\u003c'));
  return html`<script type="application/json" data-block="${name}">${json}</script>`;
}
