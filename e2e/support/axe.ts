import { AxeBuilder } from '@axe-core/playwright';

/** Lists the accessibility violations that axe finds on a page, each with its element. `rules` names some to run alone. */
export async function violationsOn(page, rules) {
  const axe = new AxeBuilder({ page });
  const { violations } = await (rules ? axe.withRules(rules) : axe).analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`));
}
