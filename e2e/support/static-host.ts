import { preview } from 'vite';

/**
 * Starts a plain static host, which has a folder under the path `base`. It compresses nothing, since that would cost each visit
 * more than it saves. `intercept` sees each request first, and tells whether it has dealt with it.
 */
export function staticHost(folder, { intercept, base = '/some/where/', port = 0, headers } = {}) {
  const configurePreviewServer = ({ middlewares }) =>
    void middlewares.use((request, response, next) => {
      delete request.headers['accept-encoding'];
      if (!intercept?.(request, response)) next();
    });
  return preview({
    configFile: false,
    appType: 'mpa',
    base,
    plugins: [{ name: 'intercept', configurePreviewServer }],
    build: { outDir: folder },
    preview: { host: '127.0.0.1', port, headers },
  });
}
