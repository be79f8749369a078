import '@fontsource-variable/inter/wght.css';
import { createRoot } from 'react-dom/client';
import { isEmbedded } from './catalog-url.ts';
import '../ui/theme.css';
import '../ui/controls.css';

const root = createRoot(document.getElementById('root') ?? document.body);

// Three.js is the largest download, so it starts now. The panels do not wait for it, and report its failure.
import('../viewer/Canvas.tsx').catch(() => {});

async function start(): Promise<void> {
  try {
    const { App } = await import('./Configurator.tsx');
    const embed = isEmbedded(location.href) ? await import('./embed/EmbedBar.tsx') : undefined;
    root.render(<App bar={embed && <embed.EmbedBar />} />);
  } catch (error) {
    const { Unopened } = await import('./StartFailure.tsx');
    root.render(<Unopened error={error as Error} />);
  }
}

start().catch(() =>
  root.render(
    <main className="splash" role="alert">
      <h1>Coachwork could not start</h1>
      <p>Some of the app did not load. Check the connection.</p>
      <button className="button primary" onClick={() => location.reload()}>
        Try again
      </button>
    </main>,
  ),
);
