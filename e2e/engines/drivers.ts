/** Starts the system's WebKit and Firefox through their WebDriver servers. */
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { Builder } from 'selenium-webdriver';
import { DriverService } from 'selenium-webdriver/remote/index.js';
import { writeFolder } from '../../src/catalog/fixtures/files.ts';
import { freePort, temporaryFolder } from '../../src/server/fixtures/processes.ts';

function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const path = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!path) throw new Error(`${names[0]} is not on the PATH. docs/reference/browsers.md says how to install it.`);
  return path;
}

/** Debian keeps WebKit's browser in a folder of libraries, whose name depends on the processor. */
function findMiniBrowser() {
  const found = execFileSync('find', ['/usr/lib', '-maxdepth', '3', '-path', '*/webkit2gtk-*/MiniBrowser']);
  return found.toString().split('\n')[0];
}

const ENGINES = {
  webkit: () => ({
    server: findProgram('WebKitWebDriver'),
    capabilities: {
      browserName: 'MiniBrowser',
      'webkitgtk:browserOptions': { binary: findMiniBrowser(), args: ['--automation'] },
    },
  }),
  firefox: () => ({
    server: findProgram('geckodriver'),
    capabilities: {
      browserName: 'firefox',
      'moz:firefoxOptions': {
        binary: findProgram('firefox-esr', 'firefox'),
        prefs: { 'webgl.force-enabled': true, 'ui.prefersReducedMotion': 1 },
      },
    },
  }),
};

/** WebKit takes its wish for reduced motion from GTK. Without a GPU, each frame of a camera's travel is slow. */
const HOME_FILES = { '.config/gtk-3.0/settings.ini': '[Settings]\ngtk-enable-animations=0\n' };

/** A browser with an empty profile. Selenium is given a running server, so it looks for no driver to download. */
export async function startBrowser(engine) {
  const { server, capabilities } = ENGINES[engine]();
  const [port, home] = [await freePort(), writeFolder(temporaryFolder(), HOME_FILES)];
  const service = new DriverService(server, {
    port,
    hostname: '127.0.0.1',
    args: [`--port=${port}`, '--host=127.0.0.1'],
    env: { ...process.env, HOME: home },
  });
  try {
    const url = await service.start(90_000);
    const driver = await new Builder()
      .disableEnvironmentOverrides()
      .usingServer(url)
      .withCapabilities(capabilities)
      .build();
    return { driver, stop: () => driver.quit().finally(() => service.kill()) };
  } catch (error) {
    await service.kill();
    throw error;
  }
}
