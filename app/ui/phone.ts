const WIDEST_PHONE_PX = 860;

/** Whether the screen around an element has the layout of a phone, with the panels in one short sheet. */
export function isPhone(within?: Element | null): boolean {
  const guest = within?.closest('.guest');
  return guest ? guest.clientWidth <= WIDEST_PHONE_PX : matchMedia(`(max-width: ${WIDEST_PHONE_PX}px)`).matches;
}

/** The height of the screen around an element, in pixels. In a shop's page, that is the configurator's own. */
export function screenHeightOf(within?: Element | null): number {
  return within?.closest('.guest')?.clientHeight ?? innerHeight;
}
