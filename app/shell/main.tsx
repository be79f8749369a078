import '@fontsource-variable/inter/wght.css';
import { createRoot } from 'react-dom/client';
import { ignoreSecondClicks } from '../ui/double-clicks.ts';
import '../ui/theme.css';
import '../ui/controls.css';

function start(container: HTMLElement): void {
  const root = createRoot(container);
  ignoreSecondClicks(window);

  // Three.js is the largest download, so it starts now. The panels do not wait for it, and they report if it fails.
  import('../viewer/Canvas.tsx').catch(() => {});

  import('./page.tsx')
    .then(({ startPage }) => startPage(root))
    .catch(() =>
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
}

// In a browser that is too old, a message has taken this element's place. See vite/oldest-browsers.ts.
const container = document.getElementById('root');
if (container) start(container);
