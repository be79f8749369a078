/** Loads the parts of a catalog with chunks when a slot is selected or a build names them. */
import type { Assembly } from '../../src/assembly/assembly.ts';
import type { Build } from '../../src/assembly/build.ts';
import type { PlanSearch } from '../../src/assembly/changes.ts';
import type { BuildState } from '../../src/assembly/store.ts';
import { kindsOf } from '../../src/catalog/parts.ts';
import { missingDefaults, type WantedParts } from '../../src/catalog/wanted.ts';
import type { Notices } from '../ui/notices.ts';
import type { CatalogSource } from './source.ts';
import type { SessionStore } from './state.ts';

const NOTICE = 'parts';

export interface PartLoader {
  /** Tells whether any of the wanted parts may be in a chunk that has not loaded. */
  lacksParts: (wanted: WantedParts) => boolean;
  /** Loads the wanted parts, and tells whether that worked. A failure is shown in a notice, with a way to retry. */
  loadParts: (wanted: WantedParts) => Promise<boolean>;
  /**
   * Calls `show` for a search that has ended, unless it lacked parts. Those are then loaded, which makes a new snapshot to
   * search in. If they fail to load, `show` is called after all.
   */
  afterSearch: (search: PlanSearch, show: () => void) => void;
}

function guidsIn({ config, carried }: Build): string[] {
  const chosen = Object.values(config).filter((guid) => guid !== false);
  return [...chosen, ...Object.values(carried).flatMap((inner) => [inner.vehicle, ...guidsIn(inner)])];
}

export function partsNamedIn(...builds: Build[]): WantedParts {
  return { kinds: [], guids: [...new Set(builds.flatMap(guidsIn))] };
}

export function createPartLoader(
  { chunks }: CatalogSource,
  assembly: Assembly,
  { store }: SessionStore,
  { notify, dismiss }: Notices,
  signal: AbortSignal,
): PartLoader {
  const { catalog } = assembly;
  const lacksParts = (wanted: WantedParts) => chunks?.lacks(catalog, wanted) ?? false;
  const failed = new Set<WantedParts>();

  function retry(): void {
    const all = [...failed];
    failed.clear();
    dismiss(NOTICE);
    for (const wanted of all) void loadParts(wanted);
  }

  async function loadParts(wanted: WantedParts): Promise<boolean> {
    if (!lacksParts(wanted)) return true;
    try {
      await chunks?.load(catalog, wanted);
      if (![...failed].some(lacksParts)) dismiss(NOTICE);
      return true;
    } catch (error) {
      failed.add(wanted);
      const text = `Some parts did not load. ${(error as Error).message}`;
      notify({ id: NOTICE, tone: 'caution', text, actions: [{ label: 'Retry', run: retry }] });
      return false;
    } finally {
      if (!signal.aborted && store.getState().committed.index !== catalog.index) assembly.refresh();
    }
  }

  function loadNamed({ build, staged }: BuildState): void {
    const tried = staged?.changes.flatMap((step) => ('part' in step && typeof step.part === 'string' ? step.part : []));
    void loadParts({ kinds: [], guids: [...guidsIn(build), ...(tried ?? [])] });
  }

  if (chunks) {
    void loadParts(missingDefaults(catalog));
    loadNamed(assembly.store.getState());
    assembly.store.subscribe(
      (now, before) => (now.build !== before.build || now.staged !== before.staged) && loadNamed(now),
    );
    store.subscribe(({ selection, working }, before) => {
      const slot = selection !== before.selection && selection.kind === 'slot' && working.at(selection.path)?.slot;
      if (slot) void loadParts({ kinds: kindsOf(slot), guids: [], most: 1 });
    });
  }
  const afterSearch: PartLoader['afterSearch'] = ({ lacks: kinds = [] }, show) => {
    if (!lacksParts({ kinds, guids: [] })) show();
    else void loadParts({ kinds, guids: [] }).then((hasLoaded) => hasLoaded || show());
  };
  return { lacksParts, loadParts, afterSearch };
}
