/** Stands in for the catalogues that the client's build provides. */
export const english = {};
export const catalogues = {};
