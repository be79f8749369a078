/** Matches a search against names, whichever of the usual words and spellings the user has for a thing. */

/** Each word of a group finds the others. */
const SYNONYMS = [
  ['tyre', 'tire'],
  ['wheel', 'rim', 'alloys'],
  ['wing', 'spoiler'],
  ['paint', 'colour', 'color'],
  ['livery', 'decal', 'sticker', 'vinyl'],
  ['hood', 'bonnet'],
  ['tailgate', 'trunk', 'boot'],
  ['gearbox', 'transmission'],
  ['exhaust', 'muffler', 'silencer'],
  ['blower', 'supercharger'],
  ['turbo', 'turbocharger'],
  ['suspension', 'shock', 'damper', 'strut'],
  ['headlight', 'headlamp'],
  ['disc', 'rotor'],
  ['petrol', 'gasoline'],
  ['centre', 'center'],
  ['grey', 'gray'],
  ['aluminium', 'aluminum'],
  ['chequered', 'checkered'],
];
/** A synonym counts once this much of it is typed. */
const SHORTEST_START = 3;

/** Drops case and accents, and writes sizes in one way: `20"`, `20 in` and `20-inch` all become `20″`. */
export function plainText(text: string): string {
  return text
    .normalize('NFD')
    .replaceAll(/\p{M}/gu, '')
    .replaceAll('×', 'x')
    .replaceAll('−', '-')
    .toLowerCase()
    .replaceAll(/(\d)[ -]?(?:["”“]|''|in(?:c|ch|ches)?\b)/g, '$1″');
}

/** Makes a test for one word of a query. The word may be anywhere in a text, but a synonym must start a word of it. */
function finderOf(word: string): (text: string) => boolean {
  const singular = word.length > SHORTEST_START ? word.replace(/(?<!s)s$/, '') : word;
  const isTyped = (other: string) => other === singular || (word.length >= SHORTEST_START && other.startsWith(word));
  const others = SYNONYMS.filter((group) => group.some(isTyped)).flat();
  // A tyre's name gives its rim as R20.
  const rim = /^(\d\d)″$/.exec(word)?.[1];
  const patterns = [...others.map((other) => `\\b${other}`), ...(rim ? [`\\dr${rim}\\b`] : [])];
  const pattern = patterns.length > 0 ? new RegExp(patterns.join('|')) : undefined;
  return (text) => text.includes(word) || ` ${text}`.includes(` ${singular}`) || Boolean(pattern?.test(text));
}

/** Tests whether a text that `plainText` has given holds every word of a query. */
export function plainMatcher(query: string): (text: string) => boolean {
  const finders = plainText(query).split(/\s+/).filter(Boolean).map(finderOf);
  return (text) => finders.every((finds) => finds(text));
}

/** Tests whether some texts hold every word of a query. */
export function matcher(query: string): (...texts: (string | undefined)[]) => boolean {
  const matches = plainMatcher(query);
  return (...texts) => !query.trim() || matches(plainText(texts.join(' ')));
}
