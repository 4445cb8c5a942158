// Redraws the pictures of the workbench in docs/images.

import { launch } from "./support.js";

const app = await launch();
const device = { viewport: { width: 1280, height: 860 }, deviceScaleFactor: 1.5 };

const duel = await app.open("", device);
await duel.says("The mouse wins");
await duel.page.screenshot({ path: "docs/images/workbench.png" });

const viewport = { width: 1280, height: 680 };
const race = await app.open("", { ...device, viewport, colorScheme: "dark" });
await race.example("BFS against");
await race.says("Both find");
await race.page.mouse.move(0, 0);
await race.page.screenshot({ path: "docs/images/workbench-race.png" });

const graph = await app.open("", { ...device, viewport });
await graph.example("The Petersen graph");
await graph.shows("#details", "3 cats");
await graph.page.mouse.move(0, 0);
await graph.page.screenshot({ path: "docs/images/workbench-pursuit.png" });

await app.stop();
