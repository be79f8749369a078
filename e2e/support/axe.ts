import { AxeBuilder } from '@axe-core/playwright';

/** What axe finds on a page, each with the element at fault. */
export async function violationsOn(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`));
}
