// Collects the reader's decisions, keeps them in the browser, and exports one review file for each system.
const VERDICTS = {
  accept: ['Accept', 'Accepted'],
  reject: ['Reject', 'Rejected'],
  'not-memory': ['Not memory', 'Not memory'],
};

const tray = document.querySelector('.tray');
let storageFailed = false;

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function button(words, onclick) {
  return element('button', { type: 'button', onclick }, words);
}

function keyOf({ cell, evidence, store, verdict, anchors }) {
  return JSON.stringify(verdict === 'add' ? [cell, anchors] : [cell, evidence, store]);
}

function same(a, b) {
  return keyOf(a) === keyOf(b) && a.verdict === b.verdict && a.reason === b.reason;
}

/**
 * Tells this page from a later one, on which the review file and not the browser has the last word. An edit of that
 * file may leave the very same decisions, so a file's place and time count too. A server need not give a time.
 */
function editionOf({ edition }) {
  return location.protocol === 'file:' ? [edition, location.pathname, document.lastModified].join(' ') : edition;
}

/**
 * Sorts what the browser keeps. Beside its decision, an entry may have the `edition` that exported it, the time at
 * which a page was first seen to hold it (`appliedAt`), and whether the reader has `cleared` it from view.
 * `drafts` go into the next export. `strays` were exported elsewhere and are not in this audit: they were withdrawn,
 * or their file was never applied, and only the reader knows which.
 */
function sort(review) {
  const isOwn = ({ edition, appliedAt }) =>
    (edition ? edition === editionOf(review) : !review.exported) && !(appliedAt < performance.timeOrigin);
  const open = review.kept.filter((entry) => !holds(review, entry));
  review.drafts = open.filter(isOwn);
  review.strays = open.filter((entry) => !isOwn(entry));
}

function holds(review, entry) {
  return review.decisions.some((decision) => same(decision, entry));
}

function decisionOf({ edition, appliedAt, cleared, ...decision }) {
  return decision;
}

/** Reads the drafts again, as another tab may have added to them. */
function load(review) {
  try {
    const { drafts = [], exported = false } = JSON.parse(localStorage.getItem(review.storage)) ?? {};
    if (!storageFailed) Object.assign(review, { kept: drafts, exported });
  } catch {
    // Blocked storage also fails in `save`, which tells the reader.
  }
  sort(review);
}

function save(review, changes) {
  Object.assign(review, changes);
  try {
    localStorage.setItem(review.storage, JSON.stringify({ drafts: review.kept, exported: review.exported }));
  } catch {
    storageFailed = true;
  }
  sort(review);
}

/** Changes the entries of `drafts` or `strays`. One for which `change` gives nothing is dropped. */
function revise(review, group, change, exported) {
  load(review);
  const kept = review.kept.flatMap((entry) => (review[group].includes(entry) ? (change(entry) ?? []) : entry));
  save(review, { kept, exported: exported ?? review.exported });
  refresh(review);
  drawTray();
}

function markApplied(review) {
  const isNew = (entry) => !entry.appliedAt && holds(review, entry);
  if (!review.kept.some(isNew)) return;
  save(review, { kept: review.kept.map((entry) => (isNew(entry) ? { ...entry, appliedAt: Date.now() } : entry)) });
}

function setDraft(review, subject, draft) {
  load(review);
  const others = review.kept.filter((other) => keyOf(other) !== keyOf(subject));
  save(review, { kept: draft ? [...others, draft] : others, exported: false });
  drawTray();
}

/** The decisions of the next export. */
function decided({ decisions, drafts }) {
  const kept = decisions.filter((decision) => !drafts.some((draft) => keyOf(draft) === keyOf(decision)));
  return [...kept, ...drafts.map(decisionOf)];
}

/** halo refuses a file that accepts a route of a store which it declares not memory. */
function conflictOf(review, draft) {
  const clash = (accept, { verdict, store }) =>
    accept.verdict === 'accept' &&
    verdict === 'not-memory' &&
    review.routes.some((route) => keyOf(route) === keyOf(accept) && route.ends.includes(store));
  const other = decided(review).find((one) => clash(one, draft) || clash(draft, one));
  if (!other) return '';
  return other.store
    ? `You declared this route's store not memory (“${other.reason}”). Withdraw that first.`
    : `You accepted a route of this store in ${other.cell} (“${other.reason}”). Withdraw that first.`;
}

function download(review) {
  revise(review, 'drafts', (draft) => ({ ...draft, edition: editionOf(review) }), true);
  const text = `${JSON.stringify({ schemaVersion: 1, decisions: decided(review) }, null, 2)}\n`;
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  element('a', { href, download: review.file }).click();
}

function inView({ drafts }) {
  return drafts.filter(({ cleared }) => !cleared);
}

function unexported() {
  return reviews.flatMap((review) => (review.exported ? [] : inView(review))).length;
}

function counted(count) {
  return `${count} ${count === 1 ? 'decision' : 'decisions'}`;
}

function drawTray() {
  const count = unexported();
  const hasDrafts = reviews.some((review) => inView(review).length > 0);
  const strays = reviews.flatMap((review) => review.strays);
  const where = storageFailed ? 'This browser cannot keep drafts: export before you leave.' : 'Kept in this browser.';
  const state =
    count > 0
      ? `${counted(count)} to export. ${where}`
      : 'Exported. Put each file beside its audit, in place of any earlier JSON or YAML review, and run halo again.';
  const reasons = strays.slice(0, 3).map(({ reason }) => `“${reason.slice(0, 40)}”`);
  const left = `This audit lacks ${counted(strays.length)} that you exported earlier: ${reasons.join(', ')}`;
  tray.hidden = !hasDrafts && strays.length === 0;
  tray.querySelector('p').textContent = [hasDrafts && state, strays.length > 0 && left].filter(Boolean).join(' ');
  for (const review of reviews) review.exporter.hidden = inView(review).length === 0;
  clearer.hidden = !hasDrafts || count > 0;
  restorer.hidden = forgetter.hidden = strays.length === 0;
}

function askReason(review, slot, verdict) {
  const subject = JSON.parse(slot.dataset.subject);
  const ariaLabel = `${VERDICTS[verdict][0]}: reason`;
  const input = element('input', {
    required: true,
    pattern: '.*\\S.*',
    placeholder: `${ariaLabel} (required)`,
    ariaLabel,
  });
  const done = () => {
    drawSlot(review, slot);
    slot.querySelector('button').focus();
  };
  const form = element('form', {}, input, element('button', {}, 'Save'), button('Cancel', done));
  form.onsubmit = (event) => {
    event.preventDefault();
    const { quotes, ...about } = subject;
    const draft = { verdict, ...about, reason: input.value.trim(), quotes };
    const conflict = conflictOf(review, draft);
    if (conflict) return slot.replaceChildren(form, element('p', { role: 'alert' }, conflict));
    setDraft(review, subject, draft);
    done();
  };
  form.onkeydown = (event) => {
    if (event.key !== 'Escape') return;
    // Escape leaves the form, and not yet the dialog around it.
    event.preventDefault();
    done();
  };
  slot.replaceChildren(form);
  input.focus();
}

function drawSlot(review, slot) {
  const subject = JSON.parse(slot.dataset.subject);
  const draft = review.drafts.find((one) => keyOf(one) === keyOf(subject));
  const state = draft?.edition ? 'exported' : 'draft';
  const said = draft && [element('b', {}, VERDICTS[draft.verdict][1]), ` (${state}): `, element('q', {}, draft.reason)];
  if (!draft || draft.cleared) {
    const verdicts = 'store' in subject ? ['not-memory'] : ['accept', 'reject'];
    slot.replaceChildren(...verdicts.map((one) => button(VERDICTS[one][0], () => askReason(review, slot, one))));
    if (said) slot.prepend(element('p', {}, ...said));
    return;
  }
  const undo = () => {
    setDraft(review, subject);
    drawSlot(review, slot);
    slot.querySelector('button').focus();
  };
  slot.replaceChildren(element('p', {}, ...said), button('Undo', undo));
}

/** Leaves alone a reason that is being typed. */
function refresh(review) {
  load(review);
  for (const slot of review.slots) if (!slot.querySelector('form')) drawSlot(review, slot);
}

const reviews = [...document.querySelectorAll('[data-block="review"]')].map((block) => {
  const review = { ...JSON.parse(block.textContent), kept: [], exported: false };
  const { system } = block.closest('article').dataset;
  review.slots = document.querySelectorAll(`[data-system="${CSS.escape(system)}"] .decide`);
  review.exporter = button(`Export ${review.file}`, () => download(review));
  tray.querySelector('div').append(review.exporter);
  refresh(review);
  markApplied(review);
  return review;
});
// This page's audit does not hold them yet, so they stay in each export from it.
const clearer = button('Clear exported drafts', () => {
  for (const review of reviews) {
    if (review.exported) revise(review, 'drafts', (draft) => ({ ...draft, cleared: true }));
  }
});
const restorer = button('Restore as drafts', () => {
  for (const review of reviews) if (review.strays.length > 0) revise(review, 'strays', decisionOf, false);
});
const forgetter = button('Forget', () => {
  for (const review of reviews) if (review.strays.length > 0) revise(review, 'strays', () => undefined);
});
tray.querySelector('div').append(clearer, restorer, forgetter);
drawTray();

addEventListener('storage', ({ key }) => {
  for (const review of reviews) if (review.storage === key) refresh(review);
  drawTray();
});

addEventListener('beforeunload', (event) => {
  const typing = [...document.querySelectorAll('.decide input')].some(({ value }) => value.trim());
  if (typing || (storageFailed && unexported() > 0)) event.preventDefault();
});
