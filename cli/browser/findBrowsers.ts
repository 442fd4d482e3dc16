import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';

export type BrowserName = 'chrome' | 'firefox';

export interface InstalledBrowser {
  name: BrowserName;
  executablePath: string;
}

/** Chrome refuses to start as root with its sandbox on. */
export const CHROME_ARGUMENTS = process.getuid?.() === 0 ? ['--no-sandbox'] : [];

interface Places {
  variable: string;
  onPath: string[];
  mac: string[];
  windows: string[];
}

const PLACES: Record<BrowserName, Places> = {
  chrome: {
    variable: 'GRAPHDECK_CHROME',
    onPath: [
      'google-chrome-stable',
      'google-chrome',
      'chromium',
      'chromium-browser',
      'microsoft-edge-stable',
      'microsoft-edge',
    ],
    mac: [
      'Google Chrome.app/Contents/MacOS/Google Chrome',
      'Chromium.app/Contents/MacOS/Chromium',
      'Microsoft Edge.app/Contents/MacOS/Microsoft Edge',
    ],
    windows: [
      'Google/Chrome/Application/chrome.exe',
      'Chromium/Application/chrome.exe',
      'Microsoft/Edge/Application/msedge.exe',
    ],
  },
  firefox: {
    variable: 'GRAPHDECK_FIREFOX',
    onPath: ['firefox', 'firefox-esr'],
    mac: ['Firefox.app/Contents/MacOS/firefox', 'Firefox Developer Edition.app/Contents/MacOS/firefox'],
    windows: ['Mozilla Firefox/firefox.exe', 'Firefox Developer Edition/firefox.exe'],
  },
};

/** The installed browsers, one of each make, with any that the environment names first. */
export function findBrowsers(
  env: NodeJS.ProcessEnv = process.env,
  platform: NodeJS.Platform = process.platform,
): InstalledBrowser[] {
  const isNamed = (name: BrowserName): number => Number(Boolean(env[PLACES[name].variable]));
  return (['chrome', 'firefox'] satisfies BrowserName[])
    .sort((a, b) => isNamed(b) - isNamed(a))
    .flatMap((name) => {
      const executablePath =
        env[PLACES[name].variable] || candidates(PLACES[name], env, platform).find(existsSync);
      return executablePath ? [{ name, executablePath }] : [];
    });
}

export function hasDisplay({ platform, env } = process): boolean {
  return platform !== 'linux' || Boolean(env.DISPLAY || env.WAYLAND_DISPLAY);
}

function candidates(places: Places, env: NodeJS.ProcessEnv, platform: NodeJS.Platform): string[] {
  const within = (folders: (string | undefined)[], files: string[]): string[] =>
    files.flatMap((file) => folders.flatMap((folder) => (folder ? [join(folder, file)] : [])));

  if (platform === 'win32') {
    return within([env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA], places.windows);
  }
  const applications = ['/Applications', join(env.HOME ?? homedir(), 'Applications')];
  return [
    ...(platform === 'darwin' ? within(applications, places.mac) : []),
    ...within(env.PATH?.split(delimiter) ?? [], places.onPath),
  ];
}
