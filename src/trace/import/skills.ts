/** A skill is written by its path and called by its name. This short path stands for it in both. */
export const skillFile = (name: string): string => `skills/${name.replace(/^\//, '')}/SKILL.md`;

/** The short path of the skill that a file defines. Claude Code's commands are skills too. */
export function skillAt(file: string): string | undefined {
  const [, folder, command] = /(?:^|\/)(?:([^/]+)\/SKILL|\.claude\/commands\/([^/]+))\.md$/.exec(file) ?? [];
  const name = folder ?? command;
  return name && skillFile(name);
}
