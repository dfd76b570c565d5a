import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Browser, chromium } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { afterFile } from '../../support/after-file.ts';
import { project } from '../../support/project.ts';

const executablePath = process.env.CHROMIUM ?? '/usr/bin/chromium';

/** In CI a missing browser is a failure, and elsewhere a reason to skip. */
export const noBrowser = !process.env.CI && !existsSync(executablePath);

let browser: Promise<Browser> | undefined;
const faults = [];

function launch(): Promise<Browser> {
  afterFile(async () => {
    const launched = browser;
    browser = undefined;
    await (await launched)?.close();
  });
  return chromium.launch({ executablePath });
}

/** Opens a page from a file. A script error, a breach of the policy or any other request fails the test. */
export async function open(markup, { fragment = '', before = undefined, ...options } = {}) {
  browser ??= launch();
  const context = await (await browser).newContext({ offline: true, ...options });
  onTestFinished(async () => {
    await context.close();
    expect(faults.splice(0)).toEqual([]);
  });
  const page = await context.newPage();
  const url = pathToFileURL(join(project({ 'report.html': markup }), 'report.html')).href;
  page.setDefaultTimeout(20_000);
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on('request', (request) => request.url().startsWith(url) || faults.push(request.url()));
  if (before) await page.addInitScript(before);
  await page.goto(url + fragment);
  return page;
}

/** Opens another page in the same browser, which therefore sees the same drafts. */
export async function openBeside(page, markup, fragment = '') {
  const next = await page.context().newPage();
  next.on('pageerror', (error) => faults.push(error.message));
  await next.goto(pathToFileURL(join(project({ 'report.html': markup }), 'report.html')).href + fragment);
  return next;
}

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const focused = (page) => page.evaluate(() => document.activeElement.getAttribute('href'));

export async function decide(scope, verdict, reason) {
  await button(scope, verdict).first().click();
  await scope.getByRole('textbox').fill(reason);
  await button(scope, 'Save').click();
}

/** Exports the named review file, and gives the path of the copy that was saved. */
export async function exported(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, `Export ${name}`).click()]);
  const path = join(project({}), download.suggestedFilename());
  await download.saveAs(path);
  return path;
}
