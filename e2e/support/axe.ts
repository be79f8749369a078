import { AxeBuilder } from '@axe-core/playwright';

/** Lists the accessibility violations that axe finds on a page, each with its element. */
export async function violationsOn(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`));
}
