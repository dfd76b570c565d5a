// What an audit lists. One trace and the merge of several must agree, and the merge loads nothing else of the tracer.

/** For each cell. */
export const MOST_ROUTES = 4;
export const MOST_LEADS = 3;
/** Added to the cost of a route behind a flag that is off. */
export const FLAGGED_COST = 80;

export const RUNTIME = { routes: 60, controlsOfKind: 3, bypassesOfKind: 3, objects: 24, guidance: 8, components: 8 };
