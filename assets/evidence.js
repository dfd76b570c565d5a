// The fragment of the URL says what is shown: `#system/cell/evidence/step` is the id of an element.
document.documentElement.classList.add('js');

const drawer = document.querySelector('.drawer');
const body = drawer.querySelector('.drawer-body');
const stepper = drawer.querySelector('.stepper');
const lost = document.querySelector('.lost');
const survey = document.querySelector('.survey');
const views = survey ? [survey, ...document.querySelectorAll('article')] : [];
/** Holds the open panel's place in the page. */
const place = document.createComment('');
/** Where closing the dialog leads back to. The history keeps it too, for a reload. */
let behind = '';
let opener;
let pressed;

/** The element that the fragment names or, failing that, the nearest that it lies within. */
function target() {
  const parts = new URLSearchParams(`id=${location.hash.slice(1)}`).get('id').split('/');
  const found = parts.map((_, at) => document.getElementById(parts.slice(0, at + 1).join('/')));
  lost.hidden = !location.hash || found.at(-1) !== null;
  return found.findLast(Boolean);
}

function setFragment(id) {
  history.replaceState({ behind }, '', id ? `#${id}` : location.href.split('#')[0]);
}

function unfold(element) {
  for (let fold = element.closest('details'); fold; fold = fold.parentElement.closest('details')) fold.open = true;
}

function current() {
  return body.querySelector('[aria-current]');
}

function neighbour(by) {
  return by > 0 ? current()?.nextElementSibling : current()?.previousElementSibling;
}

function showStep(step) {
  for (const other of body.querySelectorAll('.steps > li')) other.ariaCurrent = other === step ? 'step' : null;
  stepper.hidden = !step;
  if (!step) return;
  // Not `disabled`, which would drop the focus at the last step.
  for (const button of stepper.querySelectorAll('button')) {
    button.ariaDisabled = String(!neighbour(Number(button.dataset.step)));
  }
  const steps = [...step.parentElement.children];
  stepper.querySelector('output').textContent = `Step ${steps.indexOf(step) + 1} of ${steps.length}`;
}

/** The stepper serves the route that the reader last turned to. */
function turnTo(element) {
  const card = element.closest('.card');
  const first = card?.querySelector('.steps > li');
  if (first && !card.contains(current())) showStep(first);
}

function goTo(step) {
  if (!step) return;
  showStep(step);
  setFragment(step.id);
  unfold(step);
  step.scrollIntoView({ block: 'nearest' });
}

function putBack() {
  if (body.firstElementChild) place.replaceWith(body.firstElementChild);
}

function hide() {
  if (!drawer.open) return;
  drawer.close();
  putBack();
  document.body.append(document.querySelector('.tray'));
  document.querySelector('main').prepend(lost);
  opener?.focus();
}

function dismiss() {
  if (!drawer.open) return;
  hide();
  lost.hidden = true;
  setFragment(behind);
}

function showPanel(panel, wanted) {
  putBack();
  panel.replaceWith(place);
  body.append(panel);
  // All outside a modal dialog is inert, and the export must stay in reach.
  drawer.append(document.querySelector('.tray'));
  body.before(lost);
  drawer.querySelector('.drawer-title').textContent = panel.dataset.title;
  drawer.setAttribute('aria-labelledby', panel.querySelector('h3').id);
  if (!drawer.open) drawer.showModal();
  showStep(wanted.closest('.steps > li') ?? wanted.querySelector('.steps > li'));
  unfold(wanted);
  body.scrollTop = 0;
  (wanted.querySelector('h3, summary, a') ?? wanted).focus();
  if (wanted !== panel) wanted.scrollIntoView({ block: 'nearest' });
}

function follow(event) {
  const wanted = target();
  const panel = wanted?.closest('.panel');
  if (panel) {
    // A link from outside has its own system's report behind it.
    behind = history.state?.behind ?? (event || !survey ? behind : panel.dataset.system);
    history.replaceState({ behind }, '');
    showView(viewOf(document.getElementById(behind)));
    showPanel(panel, wanted);
    return;
  }
  const closing = drawer.open && behind === (wanted?.id ?? '');
  hide();
  if (closing) return;
  behind = wanted?.id ?? '';
  const view = viewOf(wanted);
  showView(view);
  if (event && (!wanted || wanted === view)) {
    view?.querySelector('h1').focus();
    scrollTo(0, 0);
  } else if (wanted && wanted !== view) {
    unfold(wanted);
    wanted.focus();
    (wanted.closest('tr') ?? wanted).scrollIntoView();
  }
}

function viewOf(element) {
  return element?.closest('article') ?? survey;
}

function showView(view) {
  for (const other of views) other.hidden = other !== view;
}

addEventListener('hashchange', follow);
addEventListener('beforeprint', dismiss);
drawer.addEventListener('cancel', (event) => {
  event.preventDefault();
  dismiss();
});
// A browser may close a dialog without asking.
drawer.addEventListener('close', () => {
  if (drawer.open || !body.firstElementChild) return;
  drawer.show();
  dismiss();
});

body.addEventListener('focusin', (event) => turnTo(event.target));
document.addEventListener('pointerdown', (event) => {
  pressed = event.target;
});
document.addEventListener('click', ({ target: clicked }) => {
  const link = clicked.closest('a[href^="#"]');
  if (link && !drawer.open) opener = link;
  // A selection that is dragged out over the backdrop also ends in a click on it.
  if ((clicked === drawer && pressed === drawer) || clicked.closest('.close')) dismiss();
  const button = clicked.closest('[data-step]');
  if (button) goTo(neighbour(Number(button.dataset.step)));
  else if (!clicked.closest('a')) goTo(clicked.closest('.steps > li'));
});

document.addEventListener('keydown', (event) => {
  const by = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
  const { target: from } = event;
  if (!by || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey || from.closest('input')) return;
  if (drawer.open && /Left|Right/.test(event.key)) {
    const step = neighbour(by);
    goTo(step);
    if (!from.closest('.stepper')) step?.focus();
    event.preventDefault();
  } else if (from.closest('[data-arrows]')) {
    const cells = [...from.closest('article').querySelectorAll('[data-arrows] a')];
    cells[cells.indexOf(from) + by]?.focus();
    event.preventDefault();
  }
});

follow();
