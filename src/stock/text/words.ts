/** Folds case, accents and full-width forms, so that words compare as people read them. */
export function foldText(text: string): string {
  const lower = text.toLowerCase();
  if (/^[ -~]*$/.test(lower)) return lower;
  return lower
    .normalize('NFKD')
    .replaceAll(/[\u0300-\u036F]/g, '')
    .normalize('NFC')
    .replaceAll('ß', 'ss')
    .replaceAll('ı', 'i')
    .replaceAll('ł', 'l');
}

/** Makes a pattern that finds any of some words in folded text. A word that ends with `*` may go on. */
export function anyWord(words: readonly string[]): RegExp {
  const patternOf = (word: string) => {
    const stem = foldText(word.trim().replace(/\*$/, '')).replaceAll(/[$()*+.?[\\\]^{|}]/g, String.raw`\$&`);
    // These scripts have no spaces between words.
    if (/[\p{sc=Han}\p{sc=Katakana}\p{sc=Hangul}]/u.test(stem)) return stem;
    return String.raw`(?<!\p{L})${stem}${word.endsWith('*') ? '' : String.raw`(?!\p{L})`}`;
  };
  return new RegExp(words.map(patternOf).join('|'), 'u');
}

/** Puts a text on one line, without control characters, and cuts it to a length. */
export function oneLine(text: string, length: number): string {
  const line = text.replaceAll(/[\s\p{Cc}]+/gu, ' ').trim();
  return line.length > length ? `${line.slice(0, length - 1).replace(/[\uD800-\uDBFF]$/, '')}…` : line;
}
