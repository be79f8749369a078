/** The engine resolves far more slots than a page can show. A large real vehicle has a few hundred. */
export const MOST_LISTED_SLOTS = 2000;
export const MOST_DRAWN_SLOTS = 10_000;
