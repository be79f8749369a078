import type { Assembly } from '../../../src/assembly/assembly.ts';
import type {
  CameraPose,
  CameraView,
  ConfiguratorEvents,
  ConfiguratorMethods,
  Emit,
  PictureOptions,
} from '../component/events.ts';
import { GUEST_OPTIONS, type GuestOptions } from '../component/options.ts';
import { Controller } from '../guest/controller.ts';
import { attachView } from '../guest/view.ts';
import { homeOfScript } from './home.ts';

export const TAG = 'coachwork-configurator';

type OwnEvents = { [Type in keyof ConfiguratorEvents]: CustomEvent<ConfiguratorEvents[Type]> };
export type ConfiguratorEventMap = OwnEvents & Omit<HTMLElementEventMap, keyof OwnEvents>;

/** A server that renders the page has no DOM, and only needs the import to work. */
const Base: typeof HTMLElement = globalThis.HTMLElement ?? Object;

function attributeFor(value: unknown): string {
  if (Array.isArray(value)) return value.join(' ') || 'none';
  return typeof value === 'string' ? value : JSON.stringify(value);
}

/** Each option is an attribute, and a property that mirrors it. */
// oxlint-disable-next-line typescript/no-unsafe-declaration-merging -- The static block defines the properties.
export interface CoachworkConfigurator extends GuestOptions {
  addEventListener<Type extends keyof ConfiguratorEventMap>(
    type: Type,
    listener: (this: CoachworkConfigurator, event: ConfiguratorEventMap[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...given: Parameters<HTMLElement['addEventListener']>): void;
  removeEventListener<Type extends keyof ConfiguratorEventMap>(
    type: Type,
    listener: (this: CoachworkConfigurator, event: ConfiguratorEventMap[Type]) => unknown,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(...given: Parameters<HTMLElement['removeEventListener']>): void;
}

// oxlint-disable-next-line typescript/no-unsafe-declaration-merging -- The static block defines the properties.
export class CoachworkConfigurator extends Base implements ConfiguratorMethods {
  static readonly observedAttributes: readonly string[] = GUEST_OPTIONS;

  static {
    for (const name of GUEST_OPTIONS) {
      // oxlint-disable-next-line coachwork/no-work-at-import -- This declares the class's properties.
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        get(this: HTMLElement) {
          return this.getAttribute(name) ?? undefined;
        },
        set(this: HTMLElement, value: unknown) {
          if (value === undefined || value === null) this.removeAttribute(name);
          else this.setAttribute(name, attributeFor(value));
        },
      });
    }
  }

  /** An `error` or a `load` that bubbled would be taken for the page's own. */
  readonly #emit: Emit = (type, detail) => {
    const bubbles = type !== 'error' && type !== 'load';
    return !this.dispatchEvent(new CustomEvent(type, { detail, bubbles, cancelable: type === 'cart' }));
  };
  readonly #controller = new Controller(homeOfScript(), this.#emit);
  #detachView: (() => void) | undefined;

  /** The live `Assembly`, from the event `ready` on. Another catalog has another one, and sends `ready` again. */
  get assembly(): Assembly | undefined {
    return this.#controller.assembly;
  }

  /** Loads the catalog if that has not begun, and gives the `Assembly` once the attributes are applied. */
  async whenReady(): Promise<Assembly> {
    return (await this.#controller.whenOpen()).session.assembly;
  }

  select(path: string | null): Promise<void> {
    return this.#controller.select(path);
  }

  moveCamera(to: CameraView | CameraPose): Promise<void> {
    return this.#controller.moveCamera(to);
  }

  takePicture(options?: PictureOptions): Promise<Blob> {
    return this.#controller.takePicture(options);
  }

  exportGlb(): Promise<Blob> {
    return this.#controller.exportGlb();
  }

  connectedCallback(): void {
    // A property that was set before the script loaded hides the class's own.
    for (const name of GUEST_OPTIONS.filter((option) => Object.hasOwn(this, option))) {
      const value = this[name];
      delete this[name];
      Object.assign(this, { [name]: value });
    }
    this.#controller.connect();
    this.#detachView ??= attachView(this, this.#controller);
  }

  /** A move takes the element out of the page and puts it back at once, and must end nothing. */
  disconnectedCallback(): void {
    setTimeout(() => {
      if (this.isConnected) return;
      this.#detachView?.();
      this.#detachView = undefined;
      this.#controller.disconnect();
    });
  }

  attributeChangedCallback(name: string, _before: string | null, value: string | null): void {
    this.#controller.configure({ [name]: value ?? undefined });
  }
}

declare global {
  interface HTMLElementTagNameMap {
    [TAG]: CoachworkConfigurator;
  }
}
