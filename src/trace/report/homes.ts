import { homedir } from 'node:os';

/** A trace may have been recorded on another machine, or by another user. */
const USUAL = String.raw`/(?:home|Users)/[\p{L}\d_.@-]*[\p{L}\d_]|/root|[A-Za-z]:[\\/]+Users[\\/]+[^\\/\s"']+(?: [^\\/\s"']+(?=[\\/]))?`;

/** The same data, with `~` for each home folder in its texts. Agents quote paths, and a report is passed on. */
export function withoutHomes<Data>(data: Data): Data {
  const own = homedir().replace(/[.*+?^${}()|[\]\\]/g, '\\$&');
  const homes = new RegExp(
    String.raw`(?<![\p{L}\d.~-])(?:${homedir().length > 1 ? `${own}|` : ''}${USUAL})(?![\p{L}\d_-])`,
    'gu',
  );
  return JSON.parse(JSON.stringify(data), (_, value) =>
    typeof value === 'string' ? value.replace(homes, '~') : value,
  );
}
