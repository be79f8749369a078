/** Finds the features that a style sheet uses. */
import postcss from 'postcss';
import { browsersWithout, firstKnown } from './support.ts';

const matches = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

/** Functions are listed at the top of `css.types`, or under the type that they give. */
function functionKey(name) {
  const types = ['', 'color.', 'image.', 'gradient.', 'basic-shape.', 'easing-function.', 'transform-function.'];
  return firstKnown(...types.map((type) => `css.types.${type}${name}`));
}

function declarationKeys({ prop, value }) {
  const bare = value.replaceAll(/url\(.*?\)|".*?"|'.*?'|--[\w-]+/g, '');
  return [
    firstKnown(`css.properties.${prop}`),
    ...matches(bare, /([a-z][\w-]*)(?![\w(-])/g).map((word) => firstKnown(`css.properties.${prop}.${word}`)),
    ...matches(bare, /([a-z][\w-]*)\(/g).map(functionKey),
    ...matches(bare, /\d([a-z]+)\b/g).map((unit) => firstKnown(`css.types.length.${unit}`)),
  ];
}

function keysOf(node) {
  if (node.type === 'decl') return declarationKeys(node);
  if (node.type === 'rule')
    return matches(node.selector, /:([a-z][\w-]*)/g).map((name) => firstKnown(`css.selectors.${name}`));
  if (node.type !== 'atrule') return [];
  const rule = `css.at-rules.${node.name}`;
  return [firstKnown(rule), ...matches(node.params, /\(([a-z-]+)/g).map((name) => firstKnown(`${rule}.${name}`))];
}

const isInSupports = (node) => node !== undefined && (node.name === 'supports' || isInSupports(node.parent));

/** A use is guarded by `@supports` round it, or by a declaration of the same property just before it. */
const isGuarded = (node) => isInSupports(node) || (node.type === 'decl' && node.prev()?.prop === node.prop);

function prefixesOf({ prop, parent }) {
  return ['-webkit-', '-moz-'].filter((prefix) => prop && parent.some((other) => other.prop === prefix + prop));
}

/** Each use of a feature that one of the oldest browsers lacks, and that has no guard. */
export function unguardedStyles(css) {
  const found = [];
  postcss.parse(css).walk((node) => {
    if (isGuarded(node)) return;
    const prefixes = prefixesOf(node);
    // MDN has no data on the values of a prefixed property.
    for (const key of keysOf(node)
      .slice(0, prefixes.length > 0 ? 1 : undefined)
      .filter(Boolean)) {
      const lacking = browsersWithout(key, prefixes);
      if (lacking.length > 0) found.push({ key, lacking, place: node.selector ?? node.parent.selector ?? node.params });
    }
  });
  return found;
}
