import {
  type Content,
  capitalise,
  code,
  type Html,
  html,
  joined,
  note,
  tellCounts,
  tellEffect,
  testName,
} from '../../report/index.ts';
import type { RunReport } from '../report-schema.ts';
import { axisEnds, axisMeaning, type Effect, NOISE_FLOOR, plotted, position } from './plot.ts';
import { cellsOf, grounds, leftOut, type Test } from './wording.ts';

const LOOKS = {
  effect: { kind: 'found', mark: '●' },
  'no detectable effect': { kind: 'quiet', mark: '○' },
  'too few inputs': { kind: 'unsure', mark: '?' },
  'cut never fired': { kind: 'unsure', mark: '✕' },
};

/** Widths are shares, so the drawing fills any screen while its marks keep their size. */
const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;
const x = (value: number): string => percent(position(value));

function upright(kind: string, value: number, reach = 50): Html {
  return html`<line class="${kind}" x1="${x(value)}" x2="${x(value)}" y1="${50 - reach}%" y2="${50 + reach}%"/>`;
}

function band({ low, high }: Effect): Html {
  return html`<rect class="band" x="${x(low)}" width="${percent(position(high) - position(low))}" height="100%"/>
    ${upright('edge', low)}${upright('edge', high)}`;
}

function interval({ estimate, low, high }: Effect): Html {
  return html`<line class="span" x1="${x(low)}" x2="${x(high)}" y1="50%" y2="50%"/>
    ${upright('span', low, 10)}${upright('span', high, 10)}<circle cx="${x(estimate)}" cy="50%" r="5.5"/>`;
}

export function verdictBadge({ verdict }: Test): Html {
  const { kind, mark } = LOOKS[verdict];
  return html`<span class="badge verdict ${kind}"><i aria-hidden="true">${mark}</i> ${verdict}</span>`;
}

/** The verdicts, each beside its effect and interval, over the band of the noise floor. */
export function htmlPlot(report: RunReport): Html {
  const { noiseFloor, tests } = report;
  const row = (kind: string, name: string, head: Content, told: string, effect?: Effect): Html => {
    const figures = effect ? tellEffect(effect) : 'not measured';
    return html`<li class="${kind}"><div><p class="head">${head}</p>${note(told)}</div>
      <div class="track"><svg role="img" aria-label="${name}: ${figures}">
      ${noiseFloor.effect && band(noiseFloor.effect)}${upright('zero', 0)}${effect && interval(effect)}</svg></div>
      <p class="figures" aria-hidden="true">${figures}</p></li>`;
  };
  const testRow = (test: Test): Html => {
    const name = testName(test);
    const head = html`${verdictBadge(test)} <b>${name}</b> ${joined(cellsOf(report, test).map(code))}`;
    return row(LOOKS[test.verdict].kind, name, head, grounds(report, test), plotted(test));
  };
  const floor = `With no cut, ${tellCounts(report, noiseFloor)}.${leftOut(noiseFloor)}`;
  const [left, right] = axisEnds(report);
  return html`<section aria-label="Verdicts"><div class="axis" aria-hidden="true"><p><span>${left && `← ${left}`}</span><span>${right} →</span></p>
    <p><span>-1</span><span>0</span><span>+1</span></p></div>
    <ul class="plot">${tests.map(testRow)}
    ${row('floor', NOISE_FLOOR, html`<b>${capitalise(NOISE_FLOOR)}</b>`, floor, noiseFloor.effect)}</ul>
    ${note(`A line is a 95% interval, and the band is that of the noise floor. ${axisMeaning(report)}`)}</section>`;
}
