/** What an element shows until the vehicle is drawn: a picture, and why the catalog did not open if it did not. */
import type { ControllerState } from './controller.ts';

const OUTLINE =
  'M25 46H8c-3 0-4-2-4-5v-7c0-4 3-6 7-7l20-4 14-11c3-2 6-3 10-3h19c4 0 7 1 10 3l14 11 11 2c4 1 7 4 7 8v8c0 3-1 5-4 5h-9M45 46h38M31 23h67M65 9v14M25 44a10 10 0 1 0 20 0 10 10 0 1 0-20 0M83 44a10 10 0 1 0 20 0 10 10 0 1 0-20 0';

function create<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, properties: Partial<HTMLElementTagNameMap[Tag]>) {
  return Object.assign(document.createElement(tag), properties);
}

function createOutline(): SVGElement {
  const svg = document.createElementNS('http://www.w3.org/2000/svg', 'svg');
  const attributes = { viewBox: '0 0 120 58', fill: 'none', stroke: 'currentcolor', 'aria-hidden': 'true' };
  for (const [name, value] of Object.entries(attributes)) svg.setAttribute(name, value);
  svg.appendChild(document.createElementNS(svg.namespaceURI, 'path')).setAttribute('d', OUTLINE);
  return svg;
}

export function createPoster(onRetry: () => void) {
  const element = create('div', { className: 'poster' });
  element.part.add('poster');
  const slot = create('slot', { name: 'poster' });
  const picture = create('img', { alt: '', loading: 'lazy' });
  const outline = createOutline();
  const progress = create('progress', { ariaLabel: 'Loading the configurator' });
  const alert = create('div', { role: 'alert' });
  const message = create('div', {});
  alert.append(message, create('button', { type: 'button', textContent: 'Try again', onclick: onRetry }));
  slot.append(picture, outline);
  element.append(slot, progress, alert);

  function show({ options: { poster, theme }, error, isShown }: ControllerState): void {
    element.dataset.theme = theme ?? '';
    if (poster && picture.getAttribute('src') !== poster) picture.src = poster;
    picture.hidden = !poster;
    outline.toggleAttribute('hidden', Boolean(poster ?? error));
    progress.hidden = !isShown || Boolean(error);
    alert.hidden = !error;
    message.textContent = error ? `The configurator did not load.\n${error.message}` : '';
  }
  return { element, show };
}
