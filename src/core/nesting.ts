/** Markup that is nested deeper than this is not read. */
export const MAX_NESTING = 500;

export const TOO_DEEP = `nested too deeply to parse (more than ${MAX_NESTING} levels)`;
