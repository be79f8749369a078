/** The tag's types in React's JSX. They also compile where React is not installed. */
import type { ConfiguratorEvents } from '../component/events.ts';
import type { GuestOptions } from '../component/options.ts';
import type { CoachworkConfigurator } from './configurator-element.ts';

type Listeners = {
  [Type in keyof ConfiguratorEvents as `on${Type}`]?: (event: CustomEvent<ConfiguratorEvents[Type]>) => void;
};

/** The attributes and listeners of the tag, for the JSX of any framework. */
export interface ConfiguratorAttributes extends GuestOptions, Listeners {
  ref?: { current: CoachworkConfigurator | null } | ((element: CoachworkConfigurator | null) => void) | null;
}

/** @ts-ignore React's types may not be installed. Only this form of the comment reaches the declaration file. */
type ReactAttributes = import('react').HTMLAttributes<CoachworkConfigurator> & import('react').Attributes;

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'coachwork-configurator': ReactAttributes & ConfiguratorAttributes;
    }
  }
}
