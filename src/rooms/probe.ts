import { RoomError } from './errors.ts';
import { health, HEALTH_PATH, PROTOCOL, protocolMismatch } from './protocol.ts';

const WAIT_MS = 8000;

export function offline(): RoomError {
  return new RoomError('offline', 'The server cannot be reached. Check the connection, and try again.');
}

/** Returns the reason why a site cannot host rooms, or `undefined` if it can. */
export async function probeServer(site: string | URL): Promise<RoomError | undefined> {
  const asking = fetch(new URL(HEALTH_PATH, site), { cache: 'no-store', signal: AbortSignal.timeout(WAIT_MS) });
  const response = await asking.catch(() => undefined);
  if (!response) return offline();

  // A static host answers 404, or 200 with its index page. A proxy whose server is down answers with a 5xx status.
  const { data } = health.safeParse(await response.json().catch(() => undefined));
  if (!data && response.status >= 500) return offline();
  if (!data) {
    return new RoomError(
      'no-server',
      'Live rooms need a Coachwork server, and this site is only files. Host it with "coachwork serve" to go live.',
    );
  }
  if (data.protocol !== PROTOCOL) return new RoomError('protocol', protocolMismatch(PROTOCOL, data.protocol));
  return undefined;
}
