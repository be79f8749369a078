import { childPath } from '../../../src/assembly/paths.ts';
import { SharingError } from '../../../src/sharing/errors.ts';
import { encodeLink } from '../../../src/sharing/link.ts';
import { partsList } from '../../../src/sharing/parts-list.ts';
import type { Host } from '../../session/host.ts';
import { slotName } from '../../session/names.ts';
import { together } from '../../session/pairs.ts';
import type { Session } from '../../session/session.ts';
import type { SessionState } from '../../session/state.ts';
import type { ConfiguratorSelection, ConfiguratorState } from './events.ts';

/** The URL of the full app with the open build, unless the build is too large for one. */
export function fullLink({ source, assembly }: Session, host: Host): string | null {
  try {
    return host.urlOf(source.ref) + encodeLink(assembly.build, { bases: source.linkBases });
  } catch (error) {
    if (error instanceof SharingError) return null;
    throw error;
  }
}

export function stateOf(session: Session, host: Host): ConfiguratorState {
  const { snapshot, build, catalog } = session.assembly;
  return {
    build,
    link: fullLink(session, host),
    price: snapshot.price ?? null,
    currency: catalog.currency,
    parts: partsList(snapshot),
    findings: snapshot.findings.map(({ rule, path, severity, message }) => ({ rule, path, severity, message })),
  };
}

export function selectionOf({ selection, scope, working, separated }: SessionState): ConfiguratorSelection {
  if (selection.kind !== 'slot') return { kind: selection.kind, path: null, label: null };
  const label = slotName(selection.path, working, together(selection.path, working, separated));
  return { kind: 'slot', path: childPath(scope, selection.path), label };
}
