/** Whether the page has the layout of a phone, with the panels in one short sheet. */
export function isPhone(): boolean {
  return matchMedia('(max-width: 860px)').matches;
}
