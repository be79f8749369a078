/** The props of the React components. These types are public. */
import type { CSSProperties, ReactNode, Ref } from 'react';
import type { Assembly } from '../../../src/assembly/assembly.ts';
import type { ConfiguratorEvents, ConfiguratorMethods } from '../component/events.ts';
import type { GuestOptions } from '../component/options.ts';

export interface ConfiguratorHandle extends ConfiguratorMethods {
  /** The live `Assembly`, once the catalog is open. */
  readonly assembly: Assembly | undefined;
}

/** `onReady`, `onLoad`, `onChange`, `onSelect`, `onError` and `onCart`. */
export type Listeners = {
  [Type in keyof ConfiguratorEvents as `on${Capitalize<Type>}`]?: (detail: ConfiguratorEvents[Type]) => void;
};

export type ViewOptions = Pick<GuestOptions, 'panels' | 'poster' | 'loading'>;

export interface ProviderProps extends Omit<GuestOptions, keyof ViewOptions | 'cart'>, Listeners {
  ref?: Ref<ConfiguratorHandle>;
  children?: ReactNode;
}

/** Inside a `ConfiguratorProvider`, the catalog, the build and the listeners are the provider's. */
export interface ConfiguratorProps extends ProviderProps, ViewOptions {
  className?: string;
  style?: CSSProperties;
}

export type ViewerProps = Omit<ConfiguratorProps, 'panels'>;
