/** The media query of the layout that has one sheet in place of the two panels. The style sheets repeat it. */
export const PHONE = '(max-width: 860px)';
