/** With a capital first letter, as a label or a sentence starts. */
export function capitalised(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}
