// Collects the reader's decisions, keeps them in the browser, and exports one review file for each system.
const VERDICTS = {
  accept: ['Accept', 'Accepted'],
  reject: ['Reject', 'Rejected'],
  'not-memory': ['Not memory', 'Not memory'],
};
const OVERRULE = ['Overrule the whole cell', 'Overruled'];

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

function overrules({ verdict, evidence }) {
  return verdict === 'reject' && !evidence;
}

/** What a decision's button says, and what is said once it is made. */
function wordsOf(decision) {
  return overrules(decision) ? OVERRULE : VERDICTS[decision.verdict];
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

/** halo refuses a file in which one decision vouches for evidence that another takes out with its cell or store. */
function conflictOf(review, draft) {
  const undoes = (taking, { verdict, cell, evidence }) =>
    (verdict === 'accept' || verdict === 'add') &&
    (overrules(taking)
      ? taking.cell === cell
      : review.routes.some((one) => one.cell === cell && one.evidence === evidence && one.ends.includes(taking.store)));
  const other = decided(review).find((one) => undoes(one, draft) || undoes(draft, one));
  if (!other) return '';
  const vouched = `${other.verdict}ed ${draft.store ? 'a route of this store' : 'evidence'} in ${other.cell}`;
  const done = other.store
    ? "declared this route's store not memory"
    : overrules(other)
      ? 'overruled this cell'
      : vouched;
  return `You ${done} (“${other.reason}”). Withdraw that first.`;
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

/** A draft in the tray's list. What it is about may have left the audit, and then only the list can undo it. */
function listed(review, draft) {
  const slot = [...review.slots].find((one) => keyOf(JSON.parse(one.dataset.subject)) === keyOf(draft));
  const home = slot?.closest('tr')?.querySelector('[id]') ?? slot?.closest('[id]');
  const about = [review.system, draft.cell, draft.evidence ?? draft.store].filter(Boolean).join(' · ');
  const undo = button('Undo', () => {
    setDraft(review, draft);
    refresh(review);
  });
  undo.ariaLabel = `Undo: ${draft.reason}`;
  const link = element('a', home ? { href: `#${home.id}` } : {}, about);
  return element('li', {}, link, ' ', ...told(draft), ' ', undo);
}

function told(draft) {
  const state = draft.edition ? 'exported' : 'draft';
  return [element('b', {}, wordsOf(draft)[1]), ` (${state}): `, element('q', {}, draft.reason)];
}

function drawTray() {
  const count = unexported();
  const hasDrafts = reviews.some((review) => inView(review).length > 0);
  const strays = reviews.flatMap((review) => review.strays);
  const where = storageFailed ? 'This browser cannot keep drafts: export before you leave.' : 'Kept in this browser.';
  const state =
    count > 0
      ? `${counted(count)} to export. ${where}`
      : 'Exported. Put each file beside its audit, and run halo again. It holds the earlier decisions too: ' +
        'delete any YAML review there, as halo refuses two.';
  const reasons = strays.slice(0, 3).map(({ reason }) => `“${reason.slice(0, 40)}”`);
  const left = `This audit lacks ${counted(strays.length)} that you exported earlier: ${reasons.join(', ')}`;
  tray.hidden = !hasDrafts && strays.length === 0;
  tray.querySelector('p').textContent = [hasDrafts && state, strays.length > 0 && left].filter(Boolean).join(' ');
  for (const review of reviews) review.exporter.hidden = inView(review).length === 0;
  tray.querySelector('details').hidden = !hasDrafts;
  tray.querySelector('ul').replaceChildren(...reviews.flatMap((one) => inView(one).map((draft) => listed(one, draft))));
  clearer.hidden = !hasDrafts || count > 0;
  restorer.hidden = forgetter.hidden = strays.length === 0;
}

function askReason(review, slot, verdict) {
  const subject = JSON.parse(slot.dataset.subject);
  const ariaLabel = `${wordsOf({ verdict, ...subject })[0]}: reason`;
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
  const said = draft && told(draft);
  // A folded route shows its summary alone.
  const summary = slot.closest('details.card')?.querySelector('summary');
  summary?.querySelector('.tag')?.remove();
  if (draft) summary?.append(element('span', { className: 'tag' }, wordsOf(draft)[1].toLowerCase()));
  if (!draft || draft.cleared) {
    const verdicts = subject.store ? ['not-memory'] : subject.evidence ? ['accept', 'reject'] : ['reject'];
    const offer = (verdict) => button(wordsOf({ verdict, ...subject })[0], () => askReason(review, slot, verdict));
    slot.replaceChildren(...verdicts.map(offer));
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
  const { system } = block.closest('article').dataset;
  const review = { ...JSON.parse(block.textContent), system, kept: [], exported: false };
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
