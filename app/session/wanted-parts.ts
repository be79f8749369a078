import type { StoreApi } from 'zustand';
import type { Assembly } from '../../src/assembly/assembly.ts';
import type { Build } from '../../src/assembly/build.ts';
import { kindsOf } from '../../src/catalog/parts.ts';
import type { WantedParts } from './source.ts';
import type { SessionState } from './state.ts';

function guidsIn({ config, carried }: Build): string[] {
  const chosen = Object.values(config).filter((guid) => guid !== false);
  return [...chosen, ...Object.values(carried).flatMap((inner) => [inner.vehicle, ...guidsIn(inner)])];
}

/** Calls `onWanted` with the kinds of each slot that is selected, and with the unknown parts of each new build. */
export function watchWantedParts(
  assembly: Assembly,
  store: StoreApi<SessionState>,
  onWanted: (wanted: WantedParts) => void,
): void {
  const wantPartsOf = (build: Build) => {
    const guids = [...new Set(guidsIn(build))].filter((guid) => !assembly.catalog.find(guid));
    if (guids.length > 0) onWanted({ kinds: [], guids });
  };
  wantPartsOf(assembly.build);
  assembly.store.subscribe(({ build }, before) => build !== before.build && wantPartsOf(build));
  store.subscribe(({ selection, working }, before) => {
    const slot = selection !== before.selection && selection.kind === 'slot' && working.at(selection.path)?.slot;
    if (slot) onWanted({ kinds: kindsOf(slot), guids: [] });
  });
}
