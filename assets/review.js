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

/** Reads the drafts again, as another tab may have added to them. Those that the audit now holds are done with. */
function load(review) {
  if (storageFailed) return;
  try {
    const { drafts = [], exported = false } = JSON.parse(localStorage.getItem(review.storage)) ?? {};
    review.drafts = drafts.filter((draft) => !review.decisions.some((decision) => same(decision, draft)));
    review.exported = exported;
  } catch {
    // Blocked storage also fails in `save`, which tells the reader.
  }
}

function save(review, changes) {
  Object.assign(review, changes);
  try {
    localStorage.setItem(review.storage, JSON.stringify({ drafts: review.drafts, exported: review.exported }));
  } catch {
    storageFailed = true;
  }
  drawTray();
}

function setDraft(review, subject, draft) {
  load(review);
  const others = review.drafts.filter((other) => keyOf(other) !== keyOf(subject));
  save(review, { drafts: draft ? [...others, draft] : others, exported: false });
}

function download(review) {
  load(review);
  const kept = review.decisions.filter((decision) => !review.drafts.some((draft) => keyOf(draft) === keyOf(decision)));
  const text = `${JSON.stringify({ schemaVersion: 1, decisions: [...kept, ...review.drafts] }, null, 2)}\n`;
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  element('a', { href, download: review.file }).click();
  save(review, { exported: true });
}

function unexported() {
  return reviews.flatMap(({ drafts, exported }) => (exported ? [] : drafts)).length;
}

function drawTray() {
  const count = unexported();
  const where = storageFailed ? 'This browser cannot keep drafts: export before you leave.' : 'Kept in this browser.';
  tray.hidden = reviews.every(({ drafts }) => drafts.length === 0);
  const state =
    count > 0
      ? `${count} ${count === 1 ? 'decision' : 'decisions'} to export. ${where}`
      : 'Exported. Put each file beside its audit, and run halo again.';
  tray.querySelector('p').textContent = state;
  for (const review of reviews) review.exporter.hidden = review.drafts.length === 0;
  clearer.hidden = count > 0;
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
    setDraft(review, subject, { verdict, ...about, reason: input.value.trim(), quotes });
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
  if (!draft) {
    const verdicts = 'store' in subject ? ['not-memory'] : ['accept', 'reject'];
    slot.replaceChildren(...verdicts.map((one) => button(VERDICTS[one][0], () => askReason(review, slot, one))));
    return;
  }
  const undo = () => {
    setDraft(review, subject);
    drawSlot(review, slot);
    slot.querySelector('button').focus();
  };
  const said = [element('b', {}, VERDICTS[draft.verdict][1]), ' (draft): ', element('q', {}, draft.reason)];
  slot.replaceChildren(element('p', {}, ...said), button('Undo', undo));
}

function refresh(review) {
  load(review);
  for (const slot of review.slots) drawSlot(review, slot);
}

const reviews = [...document.querySelectorAll('[data-block="review"]')].map((block) => {
  const review = { ...JSON.parse(block.textContent), drafts: [], exported: false };
  const { system } = block.closest('article').dataset;
  review.slots = document.querySelectorAll(`[data-system="${CSS.escape(system)}"] .decide`);
  review.exporter = button(`Export ${review.file}`, () => download(review));
  tray.querySelector('div').append(review.exporter);
  refresh(review);
  return review;
});
const clearer = button('Clear exported drafts', () => {
  for (const review of reviews) {
    load(review);
    if (review.exported) save(review, { drafts: [] });
    refresh(review);
  }
});
tray.querySelector('div').append(clearer);
drawTray();

addEventListener('storage', ({ key }) => {
  for (const review of reviews) if (review.storage === key) refresh(review);
  drawTray();
});

addEventListener('beforeunload', (event) => {
  const typing = [...document.querySelectorAll('.decide input')].some(({ value }) => value.trim());
  if (typing || (storageFailed && unexported() > 0)) event.preventDefault();
});
