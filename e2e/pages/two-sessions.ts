/** A page with two configurators. Each has a button that starts its session, and then disposes of it. */
import '../../app/ui/theme.css';
import '../../app/ui/controls.css';
import { createRoot } from 'react-dom/client';
import { createSession } from '../../app/session/session.ts';
import { catalogRefOf } from '../../app/shell/catalog-url.ts';
import { mountConfigurator } from '../../app/shell/Configurator.tsx';
import { openSource } from '../../app/shell/open-source.ts';
import { connectDrops, createPageHost } from '../../app/shell/page-host.ts';
import { connectShortcuts } from '../../app/shell/shortcuts.ts';

async function start(id, ref) {
  const element = document.getElementById(id);
  const session = createSession(await openSource(ref));
  const host = { ...createPageHost(session), element };
  for (const connect of [connectShortcuts, connectDrops]) session.onDispose(connect(session, host));
  mountConfigurator(createRoot(element), { session, host });
  window.sessions[id] = new WeakRef(session);
}

window.sessions = {};
for (const [id, ref] of Object.entries({ first: { kind: 'served' }, second: catalogRefOf(location.href) })) {
  document.getElementById(`${id}-toggle`).addEventListener('click', () => {
    const session = window.sessions[id]?.deref();
    if (session) session.dispose();
    else void start(id, ref);
  });
}
