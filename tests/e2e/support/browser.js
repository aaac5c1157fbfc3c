import { readFileSync } from "node:fs";

const driver = JSON.parse(readFileSync(new URL("../../../webdriver.json", import.meta.url), "utf8"));

/** For every new profile Chromium would load its address bar's pop-ups, which takes as long as loading a game. */
const UNUSED_FEATURES = ["WebUIOmniboxPopup", "WebUIOmniboxAimPopup"];
/** With it, WebRTC would announce names to the local network rather than give its addresses. */
const MULTICAST_NAMES = "WebRtcHideLocalIpsWithMdns";
/** Chromium reads only the last `--disable-features`, so ours must repeat what Playwright's switches off. */
const PLAYWRIGHT_DISABLED_FEATURES = [
  "AimEnabled",
  "AvoidCorsURLLoaderRestartOnRedirect",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsFirstBalancedModeAutoEnable",
  "HttpsUpgrades",
  "LensOverlay",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
  "SuppressFullscreenFromUnfocusedView",
  "ThirdPartyStoragePartitioning",
];

export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
  args: [
    ...driver["goog:chromeOptions"].args,
    `--disable-features=${[...PLAYWRIGHT_DISABLED_FEATURES, ...UNUSED_FEATURES, MULTICAST_NAMES]}`,
    "--allow-loopback-in-peer-connection",
  ],
};

export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};
