import '@fontsource-variable/inter/wght.css';
import { createRoot } from 'react-dom/client';
import './ui/theme.css';
import './ui/controls.css';

const root = createRoot(document.getElementById('root') ?? document.body);

// Three.js is the largest download, so it starts now. The panels do not wait for it, and report its failure.
import('./viewport/Scene.tsx').catch(() => {});

import('./App.tsx').then(
  ({ App }) => root.render(<App />),
  (error: Error) =>
    root.render(
      <main className="splash" role="alert">
        <h1>Coachwork could not start</h1>
        <p>{error.message}</p>
        <button className="button primary" onClick={() => location.reload()}>
          Try again
        </button>
      </main>,
    ),
);
