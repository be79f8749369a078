/** The postMessage interface. It talks to the page that holds the frame, and only if that page has the stated origin. */
import * as z from 'zod/mini';
import { valueAt } from '../../../src/catalog/problems.ts';
import type { Host } from '../../session/host.ts';
import type { Session } from '../../session/session.ts';
import { loadBuild } from '../component/apply-options.ts';
import type { Emit, PictureOptions } from '../component/events.ts';
import { methodsOf } from '../component/methods.ts';
import { readBuild } from '../component/read-build.ts';
import { stateOf } from '../component/state.ts';
import type { FrameOptions } from './frame-options.ts';
import type { FrameRequest } from './message-types.ts';
import { postToParent, VERSION } from './parent.ts';

const envelope = z.looseObject({ coachwork: z.number() });
type Request = z.infer<typeof envelope>;

/** Gives the fields of the answer. One without a `type` answers with the state. */
type Handler = (request: Request) => Promise<object | void> | void;

function handlersOf(session: Session, options: FrameOptions): Record<FrameRequest['type'], Handler> {
  const { assembly } = session;
  const methods = methodsOf(session);
  return {
    configure: (request) => options.change(request.options),
    select: ({ path }) => methods.select(path),
    camera: ({ to }) => methods.moveCamera(to),
    picture: async (request) => ({ type: 'picture', blob: await methods.takePicture(request as PictureOptions) }),
    glb: async () => ({ type: 'glb', blob: await methods.exportGlb() }),
    get() {},
    async set(request) {
      // A state that the frame has sent may come back as a request, so only the fields of a build are misplaced here.
      const misplaced = Object.keys(assembly.build).find((field) => Object.hasOwn(request, field));
      if (misplaced) throw new Error(`The field "${misplaced}" belongs inside "build".`);
      return { unused: await loadBuild(session, readBuild(request.build, session, assembly.build.vehicle)) };
    },
  };
}

/** A page that was written before `select` existed may read the state from every message, so that has it too. */
export function emitToParent(session: Session, host: Host): Emit {
  return (type, detail) => {
    postToParent({ type, ...(type === 'select' && stateOf(session, host)), ...detail });
    return false;
  };
}

export function answerParent(session: Session, host: Host, options: FrameOptions, parentOrigin: string): void {
  const handlers = new Map<unknown, Handler>(Object.entries(handlersOf(session, options)));
  const types = new Intl.ListFormat('en-GB').format([...handlers.keys()].map((type) => `"${String(type)}"`));

  async function answer(request: Request): Promise<void> {
    try {
      if (request.coachwork !== VERSION) throw new Error(`This Coachwork speaks version ${VERSION} of the interface.`);
      const handler = handlers.get(request.type);
      if (!handler) throw new Error(`The types of request are ${types}.`);
      const fields = (await handler(request)) ?? {};
      const state = !('type' in fields) && { type: 'state', ...stateOf(session, host), unused: [] };
      postToParent({ id: request.id, ...state, ...fields });
    } catch (error) {
      postToParent({ id: request.id, type: 'error', message: valueAt(error, ['message']) });
    }
  }

  // Requests take effect in their order. A file takes long to make, and holds up none after it.
  let queue = Promise.resolve();
  function onMessage({ source, origin: sender, data }: MessageEvent<unknown>): void {
    const request = source === parent && sender === parentOrigin ? envelope.safeParse(data).data : undefined;
    if (!request) return;
    const isFile = request.type === 'picture' || request.type === 'glb';
    queue = queue.then(() => (isFile ? void answer(request) : answer(request)));
  }
  window.addEventListener('message', onMessage, { signal: session.signal });
}
