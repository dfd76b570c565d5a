// The fragment of the URL says what is shown: `#system/cell/evidence/step` is the id of an element.
document.documentElement.classList.add('js');

const drawer = document.querySelector('.drawer');
const body = drawer.querySelector('.drawer-body');
const survey = document.querySelector('.survey');
const views = survey ? [survey, ...document.querySelectorAll('article')] : [];
/** Holds the open panel's place in the page. */
const place = document.createComment('');
/** Where closing the dialog leads back to. */
let behind = '';
let opener;

function target() {
  try {
    return document.getElementById(decodeURIComponent(location.hash.slice(1)));
  } catch {
    return null;
  }
}

function setFragment(id) {
  history.replaceState(null, '', id ? `#${id}` : location.href.split('#')[0]);
}

function showStep(step) {
  const walk = step.closest('.walk');
  const steps = [...step.parentElement.children];
  const at = steps.indexOf(step);
  for (const other of steps) other.ariaCurrent = other === step ? 'step' : null;
  // Not `disabled`, which would drop the focus at the last step.
  for (const button of walk.querySelectorAll('[data-step]')) {
    button.ariaDisabled = String(!steps[at + Number(button.dataset.step)]);
  }
  walk.querySelector('output')?.replaceChildren(`Step ${at + 1} of ${steps.length}`);
}

function goTo(step) {
  if (!step) return;
  showStep(step);
  setFragment(step.id);
  step.scrollIntoView({ block: 'nearest' });
}

function neighbour(walk, by) {
  const current = walk?.querySelector('[aria-current]');
  return by > 0 ? current?.nextElementSibling : current?.previousElementSibling;
}

function putBack() {
  if (body.firstElementChild) place.replaceWith(body.firstElementChild);
}

function hide() {
  if (!drawer.open) return;
  drawer.close();
  putBack();
  document.body.append(document.querySelector('.tray'));
  opener?.focus();
}

function dismiss() {
  if (!drawer.open) return;
  hide();
  setFragment(behind);
}

function showPanel(panel, wanted) {
  putBack();
  panel.replaceWith(place);
  body.append(panel);
  // All outside a modal dialog is inert, and the export must stay in reach.
  drawer.append(document.querySelector('.tray'));
  drawer.setAttribute('aria-labelledby', panel.querySelector('h3').id);
  if (!drawer.open) drawer.showModal();
  for (const first of panel.querySelectorAll('.steps > :first-child')) showStep(first);
  for (let fold = wanted.closest('details'); fold; fold = fold.parentElement.closest('details')) fold.open = true;
  body.scrollTop = 0;
  if (wanted.matches('.steps > li')) showStep(wanted);
  (wanted.querySelector('h3, summary, a') ?? wanted).focus();
  if (wanted !== panel) wanted.scrollIntoView({ block: 'nearest' });
}

function follow(event) {
  const wanted = target();
  const panel = wanted?.closest('.panel');
  if (panel) {
    if (!event) showView(survey);
    showPanel(panel, wanted);
    return;
  }
  const closing = drawer.open && behind === (wanted?.id ?? '');
  hide();
  if (closing) return;
  behind = wanted?.id ?? '';
  const view = wanted?.closest('article') ?? survey;
  showView(view);
  if (event && (!wanted || wanted === view)) {
    view?.querySelector('h1').focus();
    scrollTo(0, 0);
  } else if (wanted !== view) wanted?.scrollIntoView();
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

document.addEventListener('click', ({ target: clicked }) => {
  const link = clicked.closest('a[href^="#"]');
  if (link && !drawer.open) opener = link;
  if (clicked === drawer || clicked.closest('.close')) dismiss();
  const button = clicked.closest('[data-step]');
  if (button) goTo(neighbour(button.closest('.walk'), Number(button.dataset.step)));
  else if (!clicked.closest('a')) goTo(clicked.closest('.steps > li'));
});

document.addEventListener('keydown', (event) => {
  const by = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
  const { target: from } = event;
  if (!by || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey || from.closest('input')) return;
  if (drawer.open && /Left|Right/.test(event.key)) {
    const card = from.closest('details.card[open]') ?? body.querySelector('details.card[open]');
    const step = neighbour(card, by);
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
