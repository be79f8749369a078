import type { Part } from '../../src/catalog/schema.ts';
import { bodyChannelOf, isPainted } from '../../src/livery/channels.ts';
import { useViewState } from './session-viewer.ts';

/** Tells whether a vehicle has paint for a livery to lie on. Without a channel for it, that is known once its model is drawn. */
export function useTakesLivery(vehicle: Part): boolean {
  return useViewState(
    ({ materials }) =>
      bodyChannelOf(vehicle) !== undefined || [...materials].some((each) => isPainted([each], vehicle)),
  );
}
