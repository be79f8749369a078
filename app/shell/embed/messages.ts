/** The postMessage interface. It talks to the page that holds the frame, and only if that page has the stated origin. */
import * as z from 'zod/mini';
import type { Build } from '../../../src/assembly/build.ts';
import { newBuild } from '../../../src/assembly/defaults.ts';
import { valueAt } from '../../../src/catalog/problems.ts';
import { LARGEST_BUILD, parseBuild } from '../../../src/sharing/build-schema.ts';
import { SharingError } from '../../../src/sharing/errors.ts';
import { encodeLink } from '../../../src/sharing/link.ts';
import { partsList } from '../../../src/sharing/parts-list.ts';
import type { Host } from '../../session/host.ts';
import type { Session } from '../../session/session.ts';
import { postToParent, VERSION } from './parent.ts';
import { refuseUnknownFields } from './unknown-fields.ts';

const envelope = z.looseObject({
  coachwork: z.number(),
  type: z.optional(z.unknown()),
  id: z.optional(z.unknown()),
  build: z.optional(z.unknown()),
});

/** The URL of the full app with the open build, unless the build is too large for one. */
export function fullLink({ source, assembly }: Session, host: Host): string | null {
  try {
    return host.urlOf(source.ref) + encodeLink(assembly.build, source.linkBases);
  } catch (error) {
    if (error instanceof SharingError) return null;
    throw error;
  }
}

function stateOf(session: Session, host: Host) {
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

/** The catalog and the vehicle may be left out, and are then the open ones. */
function readBuild(given: unknown, { assembly, catalog }: Session): Build {
  if (typeof given !== 'object' || given === null || Array.isArray(given)) throw new Error('"set" needs a build.');
  if (JSON.stringify(given).length > LARGEST_BUILD) throw new Error(`The build is over ${LARGEST_BUILD / 1e6} MB.`);
  const named = 'vehicle' in given && typeof given.vehicle === 'string' ? catalog.find(given.vehicle) : undefined;
  const build = parseBuild({ ...newBuild(catalog.index, named?.guid ?? assembly.build.vehicle), ...given });
  // A build file's two fields of its own are allowed, so that its contents can be sent as they are.
  refuseUnknownFields(given, { ...build, coachwork: null, format: null }, 'build');
  if (!catalog.opens(build.catalog))
    throw new Error(`The build is of the catalog "${build.catalog}", not "${catalog.id}".`);
  if (!catalog.find(build.vehicle)?.fits.includes('main'))
    throw new Error(`The catalog has no vehicle "${build.vehicle}".`);
  return build;
}

function answer(request: z.infer<typeof envelope>, session: Session, host: Host): object {
  const { coachwork, type, build } = request;
  if (coachwork !== VERSION) throw new Error(`This Coachwork speaks version ${VERSION} of the interface.`);
  if (type !== 'get' && type !== 'set') throw new Error('The types of request are "get" and "set".');
  // A state that the frame has sent may come back as a request, so only the fields of a build are misplaced here.
  const misplaced =
    type === 'set' && Object.keys(session.assembly.build).find((field) => Object.hasOwn(request, field));
  if (misplaced) throw new Error(`The field "${misplaced}" belongs inside "build".`);
  const unused = type === 'set' ? session.assembly.load(readBuild(build, session), 'Set by the page') : [];
  return { type: 'state', ...stateOf(session, host), unused };
}

export function answerParent(session: Session, host: Host, parentOrigin: string, signal: AbortSignal): void {
  window.addEventListener(
    'message',
    ({ source, origin: sender, data }) => {
      const request = source === parent && sender === parentOrigin ? envelope.safeParse(data).data : undefined;
      if (!request) return;
      try {
        postToParent({ id: request.id, ...answer(request, session, host) });
      } catch (error) {
        postToParent({ id: request.id, type: 'error', message: valueAt(error, ['message']) });
      }
    },
    { signal },
  );
  const unsubscribe = session.assembly.store.subscribe(
    ({ build }, before) => build !== before.build && postToParent({ type: 'change', ...stateOf(session, host) }),
  );
  signal.addEventListener('abort', unsubscribe);
  postToParent({ type: 'ready', ...stateOf(session, host) });
}
