import { oneLine, visible } from '../text.ts';
import { cellName } from '../wording.ts';
import { type Content, code, folded, Html, type Inline, joined, type List, type Section } from './tree.ts';

function listMarkup({ items, most = items.length, ordered, look = 'list' }: List): Html {
  const shown = items.slice(0, most).map((item) => html`<li>${item}</li>`);
  const rest = items.slice(most);
  return html`${ordered ? html`<ol class="${look}">${shown}</ol>` : html`<ul class="${look}">${shown}</ul>`}
    ${rest.length > 0 && folded(`${rest.length} more`, { type: 'list', items: rest, look })}`;
}

function sectionMarkup({ title, content, address, minor, fold }: Section): Html {
  if (fold) return html`<details ${fold === 'open' && 'open'}><summary>${title}</summary>${content}</details>`;
  if (minor) return html`<h3>${title}</h3>${content}`;
  return html`<section${address && html` id="${address}"`}><h2>${title}</h2>${content}</section>`;
}

/** On a narrow screen each row becomes a block, with its headings beside it. */
function gridMarkup(headings: string[], rows: Inline[][], look: string): Html {
  const row = ([name, ...values]: Inline[]): Html =>
    html`<tr><th scope="row">${name}</th>${values.map(
      (value, index) => html`<td data-heading="${headings[index + 1]}">${value}</td>`,
    )}</tr>`;
  return html`<table class="${look}">
    <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
    <tbody>${rows.map(row)}</tbody></table>`;
}

function draw(node: Exclude<Extract<Content, { type: string }>, Html>): Content {
  switch (node.type) {
    case 'code':
      // A long name breaks after a dot or a slash, before it breaks within a word.
      return html`<code>${joined(oneLine(node.text).split(/(?<=\w[./])(?=\w{6})/), html`<wbr>`)}</code>`;
    case 'quote':
      return html`<q>${oneLine(node.text)}</q>`;
    case 'sentence':
      return oneLine(node.text)
        .split(/`([^`]+)`/)
        .map((piece, index) => (index % 2 ? code(piece) : piece));
    case 'strong':
      return html`<b>${node.content}</b>`;
    case 'styled':
      return html`<span class="${node.look}">${node.content}</span>`;
    case 'place':
      return node.url
        ? html`<a class="place" href="${node.url}" target="_blank" rel="noreferrer">${oneLine(node.text)}</a>`
        : html`<span class="place">${oneLine(node.text)}</span>`;
    case 'cell':
      return html`<a href="#${node.address}">${cellName(node.id)}</a>`;
    case 'figure':
      return node.draw();
    case 'section':
      return sectionMarkup(node);
    case 'list':
      return listMarkup(node);
    case 'paragraph':
      return html`<p${node.look && html` class="${node.look}"`}>${node.content}</p>`;
    case 'fields':
      return html`<dl class="facts">${node.pairs.map(([name, value]) => html`<dt>${name}</dt><dd>${value}</dd>`)}</dl>`;
    case 'grid':
      return gridMarkup(node.headings, node.rows, node.look);
    case 'listing':
      return html`<pre>${node.text}</pre>`;
    case 'passage':
      return html`<div><p class="eyebrow">${node.title}</p><p class="output" dir="auto">${node.text}</p></div>`;
    case 'group':
      return html`<div class="${node.look}">${node.content}</div>`;
  }
}

function markupOf(content: Content): string {
  if (content instanceof Html) return content.markup;
  if (Array.isArray(content)) return content.map(markupOf).join('');
  if (content === false || content === undefined) return '';
  if (typeof content === 'object') return markupOf(draw(content));
  return visible(String(content)).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A template that draws nodes, and whose strings stay text in an element or a quoted attribute. It does not vet URLs. */
export function html(pieces: TemplateStringsArray, ...values: Content[]): Html {
  return new Html(pieces.map((piece, index) => piece.replace(/\n\s+/g, '\n') + markupOf(values[index])).join(''));
}

/** A value for a script to read with `JSON.parse`, exactly as it is here. */
export function dataBlock(name: string, value: unknown): Html {
  const json = new Html(visible(JSON.stringify(value)).replaceAll('<', '\\u003c'));
  return html`<script type="application/json" data-block="${name}">${json}</script>`;
}
