// Sorts and filters the survey's matrix, and moves through it by the arrow keys.
const table = document.querySelector('.matrix');
const filters = document.querySelector('.filters');
const [body] = table.tBodies;
const rows = [...body.rows];
const headings = [...table.tHead.querySelectorAll('[scope="col"]')];
const collator = new Intl.Collator('en', { numeric: true });
const MOVES = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

function shown() {
  return [...body.rows].filter((row) => !row.hidden);
}

function has(row, cell, key) {
  return [...row.querySelectorAll('[data-cell]')].some(
    ({ dataset }) => (!cell || dataset.cell === cell) && dataset.keys.split(' ').includes(key),
  );
}

/** The matrix is one stop of the Tab key. */
function setStop(link) {
  for (const other of body.querySelectorAll('a')) other.tabIndex = other === link ? 0 : -1;
}

function filter() {
  const { text, domain, kind, cell, status } = Object.fromEntries(new FormData(filters));
  const words = text.toLowerCase().split(/\s+/);
  for (const row of rows) {
    const { dataset } = row;
    row.hidden = !(
      words.every((word) => dataset.text.toLowerCase().includes(word)) &&
      (!domain || dataset.domain === domain) &&
      (!kind || dataset.kind === kind) &&
      (!status || has(row, cell, status))
    );
  }
  const left = shown();
  for (const total of table.tFoot.querySelectorAll('[data-cell]')) {
    total.textContent = left.filter((row) => has(row, total.dataset.cell, total.parentElement.dataset.count)).length;
  }
  filters.querySelector('output').textContent = `${left.length} of ${rows.length} shown`;
  setStop(left.map((row) => row.querySelector('a')).find(Boolean));
}

function sortBy(heading, order) {
  const column = headings.indexOf(heading);
  const sign = order === 'descending' ? -1 : 1;
  const value = (row) => row.cells[column].dataset.sort;
  const compare = (a, b) => Number(a) - Number(b) || collator.compare(a, b);
  for (const other of headings) other.ariaSort = null;
  if (heading) heading.ariaSort = sign > 0 ? 'ascending' : 'descending';
  const sorted = heading ? rows.toSorted((a, b) => sign * compare(value(a), value(b))) : rows;
  // Moving a row drops the focus that is in it.
  if (sorted.some((row, at) => row !== body.rows[at])) body.append(...sorted);
}

/** The query of the URL holds the filters and the order, as its fragment is taken. */
function remember() {
  const sorted = headings.find(({ ariaSort }) => ariaSort);
  const pairs = [...new FormData(filters), ['sort', sorted?.textContent], ['order', sorted?.ariaSort]];
  const url = new URL(location.href);
  for (const [name, value] of pairs) {
    if (value) url.searchParams.set(name, value);
    else url.searchParams.delete(name);
  }
  history.replaceState(history.state, '', url);
}

function recall() {
  const query = new URLSearchParams(location.search);
  for (const field of filters.querySelectorAll('[name]')) field.value = query.get(field.name) ?? '';
  const heading = headings.find(({ textContent }) => textContent === query.get('sort'));
  sortBy(heading, query.get('order'));
  filter();
}

for (const heading of headings) {
  const button = heading.querySelector('button');
  button.disabled = false;
  button.addEventListener('click', () => {
    sortBy(heading, heading.ariaSort === 'ascending' ? 'descending' : 'ascending');
    remember();
  });
}

filters.addEventListener('input', ({ target }) => {
  const { cell, status } = filters.elements;
  // A cell with no status would filter nothing.
  if (target === cell && cell.value && !status.value) status.value = 'wired';
  filter();
  remember();
});
filters.addEventListener('submit', (event) => event.preventDefault());
filters.querySelector('[type="reset"]').addEventListener('click', () => {
  filters.reset();
  filter();
  remember();
});

body.addEventListener('focusin', ({ target }) => setStop(target));
body.addEventListener('keydown', (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const row = event.target.closest('tr');
  const links = [...row.querySelectorAll('a')];
  const column = links.indexOf(event.target);
  const move = { ...MOVES, Home: [0, -column], End: [0, links.length - 1 - column] }[event.key];
  if (!move) return;
  event.preventDefault();
  const visible = shown().filter((other) => other.querySelector('a'));
  visible[visible.indexOf(row) + move[0]]?.querySelectorAll('a')[column + move[1]]?.focus();
});

addEventListener('popstate', recall);
recall();
