import { guardsOf, origin, type Value } from '../../code/index.ts';
import { closure } from '../../core/index.ts';
import { ASKS_LEAVE } from '../level/approvals.ts';
import { type Check, controlling } from './conditions.ts';
import { comesBefore, type Landing } from './landing.ts';
import { greater, type Proof, proofAt, spelt } from './proof.ts';

const RUNNER =
  /(?:^|[\s/])(?:pytest|unittest|tox|nox|vitest|jest|mocha|tsc|mypy|pyright|(?:run_)?tests?(?:\.\w+)?)(?:\s|$)/;
const EXIT_CODE = /^(?:returncode|exit_?code|status|code)$/i;
const RAISES = /^(?:check_call|check_output|execSync|execFileSync)$/;
const GIVES_CODE = /^(?:call|system)$/;
const YES = /^(?:y|yes|ok|approved?|accept(?:ed)?|confirm(?:ed)?|apply)$/i;
const NO = /^(?:n|no|reject(?:ed)?|deny|cancel|ignore)$/i;

const isOperation = ({ op, name }: Value, ...names: string[]): boolean => op === 'operation' && names.includes(name);
const textsIn = (values: Iterable<Value>): string[] =>
  [...values].flatMap(({ literal }) => (typeof literal === 'string' ? [literal] : []));

/** The command that a value comes from, if that is a test runner or runs the change itself. */
function testRunIn(landing: Landing, value: Value): Value | undefined {
  const { parts, reach } = landing.analysis;
  const slice = landing.slice(value);
  return parts.commands.find(({ site, input }) => {
    if (!slice.includes(site) || landing.isEarly(site)) return false;
    const words = textsIn(site.inputs.flatMap((one) => [...closure([one], ({ inputs }) => inputs, 40)]));
    if ([...words, ...textsIn(slice)].some((word) => RUNNER.test(word))) return true;
    // A command that is merely handed the change, as a commit is, tests nothing.
    return reach.generated.has(input) && words.some((word) => /^(?:python3?|node)$/.test(word));
  })?.site;
}

/** Where a model that works under the change is held to an answer that no model wrote. */
function markingIn(landing: Landing, score: Value): Value | undefined {
  const { parts, reach } = landing.analysis;
  const slice = landing.slice(score);
  const runsUnder = (value: Value): boolean =>
    landing
      .slice(value)
      .some((one) => parts.models.all.some((m) => m.handover === one && reach.generated.has(m.input)));
  const isKey = (value: Value): boolean =>
    !landing.isGenerated(value) && parts.network.live.constants.of(value) === undefined;
  if (!slice.some((value) => landing.carriers.has(value))) return undefined;
  return slice.find((one) => isOperation(one, 'equal') && one.inputs.some(runsUnder) && one.inputs.some(isKey));
}

function testing(landing: Landing): Check {
  const exitOf = (value: Value): Proof[] => {
    const { op, name, inputs } = origin(value);
    const isCode = op === 'member' ? EXIT_CODE.test(name) : op === 'call' && GIVES_CODE.test(inputs[0]?.name ?? '');
    const run = isCode ? testRunIn(landing, value) : undefined;
    return run ? [proofAt(run, 'A test is run')] : [];
  };
  const raises = ({ inputs, labels }: Value): boolean =>
    RAISES.test(inputs[0]?.name ?? '') ||
    (labels.includes('check') && inputs[labels.indexOf('check') + 1]?.literal === true);
  const isSwallowed = (call: Value, site: Value): boolean =>
    call.fn.values.some((caught) => {
      if (caught.op !== 'caught' || !caught.inputs.includes(call) || caught.index > site.index) return false;
      const leaves = ({ op, guard }: Value): boolean => (op === 'return' || op === 'throw') && guard?.test === caught;
      return [...guardsOf(site)].some(({ test }) => test === caught) || !call.fn.values.some(leaves);
    });
  return {
    passed(test, when) {
      const { name, inputs } = test;
      if (isOperation(test, 'equal', 'unequal')) {
        const succeeded = inputs.some((one) => origin(one).literal === 0) && (name === 'equal') === when;
        return succeeded ? inputs.flatMap(exitOf) : [];
      }
      if (!isOperation(test, 'compare')) return when ? [] : exitOf(test);
      return inputs.flatMap((score) => {
        const marking = markingIn(landing, score);
        return marking ? [proofAt(marking, 'A run under the change is marked', greater(test, score, when))] : [];
      });
    },
    survived: (site) =>
      landing.analysis.parts.commands
        .map((command) => command.site)
        .filter(
          (call) => comesBefore(call, site) && raises(call) && !isSwallowed(call, site) && testRunIn(landing, call),
        )
        .map((call) => proofAt(call, 'A test is run, and its failure stops the change')),
  };
}

function approving(landing: Landing): Check {
  const { parts, reach } = landing.analysis;
  const asked = (value: Value): Value | undefined => {
    const slice = landing.slice(value);
    const asksLeave = textsIn(slice).some((text) => ASKS_LEAVE.test(text));
    return parts.questions.find(
      ({ site, input }) => slice.includes(site) && !landing.isEarly(site) && (asksLeave || reach.generated.has(input)),
    )?.site;
  };
  return {
    passed(test, when) {
      const question = asked(test);
      if (!question) return [];
      const note = 'A person is asked about the change';
      // Only a yes-or-no dialogue gives a truth value. Any typed answer is true, "no" included.
      if (test === question) return when && /^confirm$/i.test(test.inputs[0]?.name ?? '') ? [proofAt(test, note)] : [];
      const operands = test.inputs.map(origin).flatMap((one) => [one, ...(one.op === 'member' ? one.inputs : [])]);
      const words = textsIn(
        operands.map(origin).flatMap((one) => (/^(?:list|record)$/.test(one.op) ? one.inputs : one)),
      );
      const agrees = words.some((word) => YES.test(word));
      if (agrees === words.some((word) => NO.test(word))) return [];
      if (isOperation(test, 'compare'))
        return [proofAt(question, note, spelt(test, agrees === when ? 'in' : 'not in'))];
      const matches = isOperation(test, 'unequal') ? !when : when;
      return matches === agrees ? [proofAt(question, note)] : [];
    },
  };
}

export const findTests = (landing: Landing): Proof[] =>
  controlling(landing, testing(landing), 'The change goes on only if it passes');

export const findApproval = (landing: Landing): Proof[] =>
  controlling(landing, approving(landing), 'The change goes on only if they agree');
