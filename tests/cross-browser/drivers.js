// One small interface over three browsers: goto, reload, evaluate, stroke (press, move, release) and close.

import { userInfo } from "node:os";
import puppeteer from "puppeteer-core";
import { freePort, startServer } from "../../scripts/lib/background.js";
import { CHROMIUM_ARGS } from "../../scripts/lib/browsers.js";

const WINDOW = { width: 1280, height: 800 };

export function openChromium(executablePath) {
  // Chromium refuses to run as root with its sandbox on.
  const sandbox = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  return openWithPuppeteer({ executablePath, args: [...CHROMIUM_ARGS, ...sandbox] });
}

export function openFirefox(executablePath) {
  return openWithPuppeteer({
    browser: "firefox",
    executablePath,
    // As root it refuses a home that is another user's, which is what GitHub's containers have.
    // The rest keeps Firefox off the network.
    env: { ...process.env, HOME: userInfo().homedir, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
    extraPrefsFirefox: {
      "network.dns.disabled": true,
      "network.trr.mode": 5,
      "services.settings.server": "data:,#remote-settings-dummy/v1",
      "network.captive-portal-service.enabled": false,
      "network.connectivity-service.enabled": false,
      "dom.push.connection.enabled": false,
      "media.gmp-manager.updateEnabled": false,
    },
  });
}

async function openWithPuppeteer(options) {
  const browser = await puppeteer.launch({ ...options, defaultViewport: WINDOW, timeout: 90_000 });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (script, ...args) => page.evaluate(script, ...args),
    async stroke([first, ...rest]) {
      await page.mouse.move(first.x, first.y);
      await page.mouse.down();
      for (const { x, y } of rest) await page.mouse.move(x, y);
      await page.mouse.up();
    },
    close: () => browser.close(),
  };
}

/** Puppeteer cannot drive WebKitGTK, so this speaks plain WebDriver to it. */
export async function openWebKit(driverPath) {
  const port = await freePort();
  const origin = `http://127.0.0.1:${port}`;
  const screen = ["--auto-servernum", "--server-args=-screen 0 1600x1200x24"];
  const stop = await startServer("xvfb-run", [...screen, driverPath, "--host=127.0.0.1", `--port=${port}`], {
    url: `${origin}/status`,
    stdio: "ignore",
  });

  async function send(method, path, body) {
    const request = { method, body: JSON.stringify(body), signal: AbortSignal.timeout(90_000) };
    const { value } = await (await fetch(origin + path, request)).json();
    if (value?.error) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  }

  const { sessionId } = await send("POST", "/session", { capabilities: {} }).catch(async (error) => {
    await stop();
    throw error;
  });
  const command = (name, body = {}) => send("POST", `/session/${sessionId}/${name}`, body);
  return {
    goto: (url) => command("url", { url }),
    reload: () => command("refresh"),
    evaluate: (script, ...args) =>
      command("execute/sync", { script: `return (${script})(...arguments)`, args }),
    stroke(points) {
      const [first, ...rest] = points.map((point) => ({ type: "pointerMove", ...point }));
      const actions = [first, { type: "pointerDown", button: 0 }, ...rest, { type: "pointerUp", button: 0 }];
      return command("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
    close: () => send("DELETE", `/session/${sessionId}`).finally(stop),
  };
}
