import { readdirSync, readFileSync } from 'node:fs';

function noticeOf(folder) {
  const { name, version, license, licenses, author } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  const terms = file
    ? readFileSync(`${folder}/${file}`, 'utf8').trim()
    : `Licence: ${license ?? licenses?.[0]?.type}. Author: ${author?.name ?? author}.`;
  return `${name} ${version}\n\n${terms}\n`;
}

/** The licences of the packages that these bundled files come from. */
export function noticesFor(inputs) {
  const folders = new Set(inputs.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []));
  return [...folders]
    .sort()
    .map(noticeOf)
    .join(`\n${'-'.repeat(80)}\n\n`);
}
