import { describe, expect, test } from 'vitest';
import { auditFiles, edit, py, TIMEOUT, ts } from '../support/cells.ts';

const condition = async (files, level) => (await auditFiles(files)).level.conditions[level - 1];

describe('acting unasked', { timeout: TIMEOUT }, () => {
  const scheduled = py`
    from apscheduler.schedulers.background import BackgroundScheduler
    from llm import complete

    scheduler = BackgroundScheduler()

    def check_in():
        print(complete("Anything to suggest? " + open("history.txt").read()))

    def plan(hour):
        scheduler.add_job(check_in, "cron", hour=hour)

    plan(9)
    while True:
        open("history.txt", "a").write(input("> "))`;
  const paced = py`
    import time
    from llm import complete

    def watch():
        while True:
            print(complete("What next? " + open("history.txt").read()))
            time.sleep(600)

    watch()`;
  const timer = ts`
    import { complete } from './llm.js';

    setInterval(async () => console.log(await complete('Anything to suggest?')), 60_000);`;

  test.each([
    ['a schedule', scheduled, 'scheduler.add_job('],
    ['a loop that sleeps', paced, 'time.sleep(600)'],
    ['a timer', timer, 'setInterval('],
  ])('%s counts', async (_, files, text) => {
    expect((await condition(files, 3)).anchor?.quote).toContain(text);
  });

  test('with memory, it makes L3', async () => {
    expect((await auditFiles(scheduled)).level.atLeast).toBe(3);
  });

  test.each([
    ['a job that the user schedules', edit(scheduled, ['plan(9)', 'plan(input("When? "))'])],
    ['a loop that waits for the user', edit(paced, ['"What next? "', 'input()'])],
    [
      'a retry',
      edit(paced, ['print(complete("What next? " + open("history.txt").read()))', 'if complete("Go"): return']),
    ],
    [
      'a timer that calls no model',
      edit(timer, ["await complete('Anything to suggest?')), 60_000);", "1), 9); complete('Hi');"]),
    ],
  ])('%s does not', async (_, files) => {
    expect((await condition(files, 3)).met).toBe(false);
  });
});

describe('approval of a revision', { timeout: TIMEOUT }, () => {
  const asking = py`
    from llm import complete

    def reflect(feedback):
        proposal = complete("Rewrite the rules. " + feedback)
        if input(f"{proposal}\nKeep these? ") == "y":
            open("rules.md", "w").write(proposal)

    def answer(text):
        return complete(text, open("rules.md").read())

    while True:
        print(answer(input("> ")))
        reflect(input("Feedback: "))`;

  test('a question that gates the write counts', async () => {
    expect((await condition(asking, 5)).anchor?.quote).toContain('Keep these?');
  });

  test.each([
    [
      'a question whose answer is ignored',
      ['if input(f"{proposal}\\nKeep these? ") == "y":', 'input(proposal)\n    if proposal:'],
    ],
    ['a condition on other input', ['input(f"{proposal}\\nKeep these? ") == "y"', 'feedback != ""']],
  ])('%s does not', async (_, change) => {
    const result = await auditFiles(edit(asking, change));
    expect(result.cells.find(({ id }) => id === 'later_use').status).toBe('wired');
    expect(result.level.conditions[4].met).toBe(false);
  });
});
