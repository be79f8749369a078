import { useEffect, useImperativeHandle, useLayoutEffect, useState } from 'react';
import lightingUrl from '../../../public/studio.light?url';
import { capitalised } from '../../../src/catalog/words.ts';
import type { Emit } from '../component/events.ts';
import { Controller } from '../guest/controller.ts';
import type { Listeners, ProviderProps } from './props.ts';

function emitTo(listeners: () => Listeners): Emit {
  return (type, detail) => {
    const listener = listeners()[`on${capitalised(type)}` as keyof Listeners] as ((of: unknown) => void) | undefined;
    try {
      listener?.(detail);
    } catch (error) {
      // As with an element's listener, a fault of the page's must not stop the configurator.
      reportError(error);
    }
    // A page that listens for the cart takes it over.
    return listener !== undefined;
  };
}

function createController(): { controller: Controller; listen: (latest: Listeners) => void } {
  let listeners: Listeners = {};
  const controller = new Controller(
    { site: undefined, lightingUrl },
    emitTo(() => listeners),
  );
  return { controller, listen: (latest) => void (listeners = latest) };
}

/** Makes a controller that follows the props, and lives while the calling component is mounted. */
export function useOwnController({ ref, ...props }: ProviderProps): Controller {
  const [{ controller, listen }] = useState(createController);
  const { catalog, site, vehicle, build, theme, locale, units, room } = props;
  useLayoutEffect(() => {
    listen(props);
    controller.configure({ catalog, site, vehicle, build, theme, locale, units, room, cart: props.onCart && 'page' });
  });
  useEffect(() => {
    controller.connect();
    return () => controller.disconnect();
  }, [controller]);
  useImperativeHandle(ref, () => controller, [controller]);
  return controller;
}
