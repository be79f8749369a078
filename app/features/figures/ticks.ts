/** Round values from zero to just past `most`. */
export function ticks(most: number): number[] {
  const decade = 10 ** Math.floor(Math.log10(Math.max(most, 1) / 5));
  const step = ([1, 2, 5].find((size) => most / (size * decade) <= 6) ?? 10) * decade;
  return Array.from({ length: Math.ceil(most / step) + 1 }, (_, at) => at * step);
}
