// The commands: the only code that prints or exits.
// `main.ts` is the program, and this offers its options to the project's own tools.

export { addPanelOptions } from './panel.ts';
