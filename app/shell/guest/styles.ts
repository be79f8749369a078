/** The style sheets of the modules that have loaded, for every shadow root. The build sends each import of CSS here. */

// oxlint-disable-next-line coachwork/no-work-at-import -- A module loads once, and its styles serve every configurator.
const [sheets, roots] = [[] as CSSStyleSheet[], new Set<ShadowRoot>()];

export function addStyles(text: string): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(text);
  sheets.push(sheet);
  for (const root of roots) root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
}

/** Gives a shadow root the styles that have loaded, and until `signal` aborts, those that load later. */
export function adoptStyles(root: ShadowRoot, signal: AbortSignal): void {
  root.adoptedStyleSheets = [...new Set([...root.adoptedStyleSheets, ...sheets])];
  roots.add(root);
  signal.addEventListener('abort', () => roots.delete(root));
}
