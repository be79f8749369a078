/** The custom-elements manifest, from which editors complete and explain the tag. The compiler checks that it is whole. */
import type { Plugin } from 'vite';
import type { ConfiguratorEvents, ConfiguratorMethods } from '../component/events.ts';
import type { GuestOptions } from '../component/options.ts';

type Entry = readonly [type: string, description: string];

const ATTRIBUTES: Record<keyof GuestOptions, Entry> = {
  catalog: ['string', "The URL of a catalog, of its folder or of a plain model. The default is the site's own."],
  vehicle: ['string', "The identity or guid of the vehicle. The default is the catalog's first."],
  build: ['string', 'A link, the fragment of one, or a build as JSON.'],
  panels: ['string', '`all`, `none`, or some of `bar`, `slots`, `parts`, `figures` and `views`.'],
  theme: ["'light' | 'dark' | 'system'", "The default follows the page's `color-scheme`."],
  locale: ['string', "The language tag for prices and numbers. The default is the browser's."],
  units: ["'metric' | 'us'", "The default follows the locale's region."],
  room: ['string', 'The id or the link of a live room to join.'],
  site: ['string', 'The URL of a Coachwork site. The default is the one that served `element.js`.'],
  cart: ["'page'", 'With `page`, the page fills its own cart from the event `cart`.'],
  poster: ['string', 'The URL of a picture to show until the vehicle is drawn.'],
  loading: ["'lazy' | 'eager'", 'With `lazy`, the default, nothing loads until the element is near the viewport.'],
};

const EVENTS: Record<keyof ConfiguratorEvents, Entry> = {
  ready: ['ConfiguratorState', 'The catalog has opened, and the attributes are applied.'],
  load: ['ConfiguratorState', 'The vehicle has been drawn for the first time.'],
  change: ['ConfiguratorState', 'The build has changed.'],
  select: ['ConfiguratorSelection', 'A slot or another panel has been selected.'],
  error: ['ConfiguratorError', 'An attribute is wrong, or something did not load.'],
  cart: ['ConfiguratorCart', 'The visitor has asked to put the parts in the cart. Cancel it to take that over.'],
};

const METHODS: Record<keyof ConfiguratorMethods | 'whenReady', [...Entry, parameter?: Entry]> = {
  whenReady: ['Assembly', 'Loads the catalog, and gives the assembly once the attributes are applied.'],
  select: ['void', 'Selects a slot, and moves the camera to it.', ['string | null', 'path']],
  moveCamera: ['void', 'Moves the camera to a named view or a pose.', ['CameraView | CameraPose', 'to']],
  takePicture: ['Blob', 'Takes a PNG of the whole vehicle.', ['PictureOptions | undefined', 'options']],
  exportGlb: ['Blob', 'Gives the build as one glTF binary.'],
};

const CSS_PROPERTIES = {
  '--coachwork-accent': 'The colour of links, selections and main buttons. Too little contrast is corrected.',
  '--coachwork-font': 'The font family.',
  '--coachwork-radius': "The radius of a button's corners. Other corners follow in proportion.",
  '--coachwork-backdrop': 'The background of the 3D view and of the poster.',
};

const CSS_PARTS = {
  poster: 'What is shown until the vehicle is drawn.',
  view: 'The 3D view.',
  views: 'The buttons over the 3D view.',
  bar: 'The top bar.',
  brand: "The shop's logo and name.",
  logo: "The shop's logo.",
  slots: 'The panel with the tree of slots.',
  slot: 'Each row of that tree.',
  parts: 'The panel with the parts.',
  card: "Each part's card.",
  figures: 'The price and the figures.',
  notice: 'Each notice.',
  popover: 'Each menu.',
  dialog: 'Each dialog.',
};

const SLOTS = { poster: 'Replaces the poster.', brand: 'Replaces the logo and the name in the top bar.' };

function manifestOf(path: string): object {
  const described = (table: object) => Object.entries(table).map(([name, description]) => ({ name, description }));
  const typed = (table: Record<string, Entry>, wrap = (type: string) => type) =>
    Object.entries(table).map(([name, [type, description]]) => ({ name, description, type: { text: wrap(type) } }));
  const methods = Object.entries(METHODS).map(([name, [result, description, parameter]]) => ({
    kind: 'method',
    name,
    description,
    parameters: parameter ? [{ name: parameter[1], type: { text: parameter[0] } }] : [],
    return: { type: { text: `Promise<${result}>` } },
  }));
  const assembly = typed({ assembly: ['Assembly | undefined', 'The live assembly, from the event `ready` on.'] });
  const declaration = { name: 'CoachworkConfigurator', module: path };
  const element = {
    kind: 'class',
    name: declaration.name,
    description: 'A 3D vehicle configurator.',
    superclass: { name: 'HTMLElement' },
    customElement: true,
    tagName: 'coachwork-configurator',
    attributes: typed(ATTRIBUTES).map((attribute) => ({ ...attribute, fieldName: attribute.name })),
    members: [
      ...typed(ATTRIBUTES).map((field) => ({ kind: 'field', ...field, attribute: field.name, reflects: true })),
      ...assembly.map((field) => ({ kind: 'field', ...field, readonly: true })),
      ...methods,
    ],
    events: typed(EVENTS, (detail) => `CustomEvent<${detail}>`),
    cssProperties: described(CSS_PROPERTIES),
    cssParts: described(CSS_PARTS),
    slots: described(SLOTS),
  };
  const exports = [
    { kind: 'js', name: declaration.name, declaration },
    { kind: 'custom-element-definition', name: element.tagName, declaration },
  ];
  return { schemaVersion: '2.1.0', modules: [{ kind: 'javascript-module', path, declarations: [element], exports }] };
}

/** `path` is that of the element's script in the package. */
export function elementManifest(path: string): Plugin {
  return {
    name: 'coachwork-element-manifest',
    generateBundle() {
      this.emitFile({
        type: 'asset',
        fileName: 'custom-elements.json',
        source: JSON.stringify(manifestOf(path), null, 2),
      });
    },
  };
}
