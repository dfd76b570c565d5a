import { oneLine } from '../text.ts';
import { type Content, type Html, html, joined } from './template.ts';

export function code(source: string): Html {
  // A long name breaks after a dot or a slash, before it breaks within a word.
  return html`<code>${joined(oneLine(source).split(/(?<=\w[./])(?=\w{6})/), html`<wbr>`)}</code>`;
}

/** A sentence of ours that holds the code's names between backticks. */
export function sentence(source: string): Html {
  const pieces = oneLine(source).split(/`([^`]+)`/);
  return html`${pieces.map((piece, index) => (index % 2 ? code(piece) : piece))}`;
}

export function section(title: string, ...content: Content[]): Html {
  return html`<section><h2>${title}</h2>${content}</section>`;
}

export function note(content: Content): Html {
  return html`<p class="note">${content}</p>`;
}

export function list(items: Content[]): Html | false {
  return items.length > 0 && html`<ul class="list">${items.map((item) => html`<li>${item}</li>`)}</ul>`;
}

export function folded(summary: Content, content: Content): Html {
  return html`<details><summary>${summary}</summary>${content}</details>`;
}

/** The first value of a row names it. On a narrow screen each row becomes a block, with its headings beside it. */
export function table(headings: string[], rows: Content[][]): Html {
  const row = ([name, ...values]: Content[]): Html =>
    html`<tr><th scope="row">${name}</th>${values.map(
      (value, index) => html`<td data-heading="${headings[index + 1]}">${value}</td>`,
    )}</tr>`;
  return html`<table class="table">
    <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
    <tbody>${rows.map(row)}</tbody></table>`;
}
