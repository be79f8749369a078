import { execSync } from 'node:child_process';
import { existsSync, statfsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type LaunchOptions } from '@playwright/test';

const SHELL = 'chromium-headless-shell';

function onPath(names: string[]): string[] {
  return (process.env.PATH ?? '').split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
}

const firstFound = (paths: (string | undefined)[]) => paths.find((path) => path && existsSync(path));

function findChromium(): string | undefined {
  const others = onPath(['chromium', 'chromium-browser', 'google-chrome']);
  return firstFound([process.env.CHROMIUM_PATH, chromium.executablePath(), ...others]);
}

function installChromium(): string | undefined {
  const withApt = process.getuid?.() === 0 && existsSync('/etc/debian_version');
  execSync(withApt ? `apt-get update && apt-get install -y chromium ${SHELL}` : 'npx playwright install chromium', {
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

/** Chromium loads two pages of its own address bar for each new profile, which costs more than loading the app. */
const OWN_PAGES = [
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'InitialWebUI',
  'PreloadTopChromeWebUI',
  'SpareRendererForSitePerProcess',
];
/** A second `--disable-features` replaces Playwright's, so these of its list are named again. */
const OFF_IN_PLAYWRIGHT = [
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'DestroyProfileOnBrowserClose',
  'HttpsUpgrades',
  'HttpsFirstBalancedModeAutoEnable',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'ThirdPartyStoragePartitioning',
];

/** Playwright keeps Chromium's shared memory in files, which is slower, since a container often has too little of it. */
function hasSharedMemory(): boolean {
  if (!existsSync('/dev/shm')) return false;
  const { bavail, bsize } = statfsSync('/dev/shm');
  return bavail * bsize > 4 * 2 ** 30;
}

/**
 * As `launchOptions`, but cheaper, for tests that measure no time. The page is painted by the CPU directly, and only
 * WebGL goes through the emulated GPU. The headless shell has no windows of its own to draw, so it is used if it is installed.
 */
export function testLaunchOptions(): LaunchOptions {
  const { args = [], executablePath } = launchOptions();
  const disabled = [...OWN_PAGES, ...OFF_IN_PLAYWRIGHT].join();
  return {
    executablePath: firstFound([process.env.CHROMIUM_PATH, ...onPath([SHELL]), executablePath]),
    ignoreDefaultArgs: hasSharedMemory() ? ['--disable-dev-shm-usage'] : [],
    args: [...args, '--disable-gpu-compositing', `--disable-features=${disabled}`],
  };
}
