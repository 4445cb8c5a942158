// The browsers that CHROMIUM and FIREFOX name, with their own traffic switched off.

import { chromium, firefox } from "playwright-core";

export async function startChromium() {
  const args = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
  ];
  return {
    browser: await chromium.launch({ executablePath: process.env.CHROMIUM, args }),
    options: { permissions: ["clipboard-read", "clipboard-write"], reducedMotion: "reduce" },
  };
}

export async function startFirefox() {
  const firefoxUserPrefs = {
    "app.normandy.enabled": false,
    "app.update.enabled": false,
    "browser.region.update.enabled": false,
    "datareporting.healthreport.uploadEnabled": false,
    "datareporting.policy.dataSubmissionEnabled": false,
    "dom.push.connection.enabled": false,
    "extensions.update.enabled": false,
    "network.captive-portal-service.enabled": false,
    "network.connectivity-service.enabled": false,
    "network.dns.disabled": true,
    "toolkit.telemetry.enabled": false,
    "ui.prefersReducedMotion": 1,
  };
  // This channel drives an ordinary Firefox, and not Playwright's own build of it.
  const settings = { channel: "moz-firefox", executablePath: process.env.FIREFOX };
  return { browser: await firefox.launch({ ...settings, firefoxUserPrefs }), options: {} };
}
