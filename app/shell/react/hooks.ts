import { useMemo } from 'react';
import { useStore } from 'zustand';
import type { Assembly } from '../../../src/assembly/assembly.ts';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import type { ConfiguratorSelection } from '../component/events.ts';
import { selectionOf } from '../component/state.ts';
import { useController } from './context.ts';
import type { ConfiguratorHandle } from './props.ts';
import { useField, useOpenGuest } from './session-state.ts';

/** The methods of the configurator. The object is the same on every render. */
export function useConfigurator(): ConfiguratorHandle {
  return useController();
}

/** The live `Assembly`, once the catalog is open. A change of the build does not render the component again. */
export function useAssembly(): Assembly | undefined {
  return useOpenGuest()?.session.assembly;
}

/** The resolved build, with its price, slots and findings. The component renders again with each change. */
export function useSnapshot(): Snapshot | undefined {
  // This changes with every build, also while a carried one is being edited.
  useField('committed');
  return useAssembly()?.snapshot;
}

export function useSelection(): ConfiguratorSelection | undefined {
  const [store, selection] = [useOpenGuest()?.session.store, useField('selection')];
  return useMemo(() => store && selection && selectionOf({ ...store.getState(), selection }), [store, selection]);
}

/** Why the catalog did not open, if it did not. */
export function useLoadError(): Error | undefined {
  return useStore(useController().store, ({ error }) => error);
}
