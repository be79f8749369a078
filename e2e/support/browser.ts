import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type LaunchOptions } from '@playwright/test';

function findChromium(): string | undefined {
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)));
  return [process.env.CHROMIUM_PATH, chromium.executablePath(), ...onPath].find((path) => path && existsSync(path));
}

function installChromium(): string | undefined {
  const withApt = process.getuid?.() === 0 && existsSync('/etc/debian_version');
  execSync(withApt ? 'apt-get update && apt-get install -y chromium' : 'npx playwright install chromium', {
    stdio: 'inherit',
  });
  return findChromium();
}

/** Options for a Chromium that draws WebGL without a GPU and reaches only this machine. Installs one if none is found. */
export function launchOptions(): LaunchOptions {
  return {
    executablePath: findChromium() ?? installChromium(),
    args: [
      '--use-angle=swiftshader',
      '--enable-unsafe-swiftshader',
      '--disable-quic',
      '--host-resolver-rules=MAP * ~NOTFOUND , EXCLUDE 127.0.0.1',
    ],
  };
}
