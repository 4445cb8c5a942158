/** Puts the workbench together. */

import { ask, Latest } from "./api.js";
import { Editor } from "./board/editor.js";
import { KeyboardInput } from "./board/keyboard.js";
import { PointerInput } from "./board/pointer.js";
import { BoardView } from "./board/view.js";
import { DuelScreen } from "./duel/screen.js";
import { EXAMPLES, firstExample } from "./examples.js";
import { PlanScreen } from "./hunt/plan_screen.js";
import { PlayScreen } from "./hunt/play_screen.js";
import { RaceScreen } from "./hunt/race_screen.js";
import { fromJson, toJson } from "./model/board.js";
import { Session } from "./model/session.js";
import { Activity } from "./ui/activity.js";
import { followWithAddress, stateInAddress } from "./ui/address_bar.js";
import { setUpControls } from "./ui/controls.js";
import { byId, find, onChoice, onClick } from "./ui/dom.js";
import { setUpExport } from "./ui/exporter.js";
import { boardCard } from "./ui/gallery.js";
import { Importer } from "./ui/importer.js";
import { notify } from "./ui/notice.js";
import { SettingsForm } from "./ui/settings.js";
import { setUpTheme } from "./ui/theme.js";
import { Transport } from "./ui/transport.js";
import { describe } from "./ui/words.js";

/** @import { Mode } from "./model/session.js" */
/** @import { Screen, Workbench } from "./screen.js" */

const session = new Session(stateInAddress() ?? firstExample("duel"));

/** @type {Workbench} */
const bench = {
  session,
  views: [0, 1].map((lane) => new BoardView(byId(`board-${lane}`))),
  activity: new Activity(() => update()),
  transport: new Transport(),
  hints: () => find("hints", HTMLInputElement).checked,
};

const duel = new DuelScreen(bench);

/** @type {Record<Mode, Screen>} */
const screens = {
  analyse: duel,
  mouse: duel,
  cat: duel,
  plan: new PlanScreen(bench),
  race: new RaceScreen(bench),
  play: new PlayScreen(bench),
};

const screen = () => screens[session.state.mode];
const editable = () => screen().editable();
const settings = new SettingsForm(session, editable);

/** @type {Screen | null} */
let shown = null;

function update() {
  const entering = screen() !== shown;
  shown = screen();
  settings.show();
  bench.transport.load(null);
  shown.update(entering);
}

function setUpExamples() {
  const dialog = find("examples-dialog", HTMLDialogElement);
  for (const { title, blurb, state } of EXAMPLES) {
    const open = () => {
      session.change(state);
      dialog.close();
    };
    byId("examples").append(boardCard(state.board, title, blurb, open));
  }
  onClick("show-examples", () => dialog.showModal());
}

function setUpDealing() {
  const dealing = new Latest();
  session.addEventListener("change", () => dealing.abort());
  onClick("deal", () => {
    const like = toJson(session.state.board);
    dealing.run(
      async (signal) => session.open(fromJson({ ...like, ...(await ask("deal", like, signal)) })),
      (error) => notify(describe(error)),
    );
  });
}

for (const view of bench.views) {
  const editor = new Editor(session, view, screen);
  new PointerInput(view, editor);
  new KeyboardInput(view, editor);
}
new Importer(session);
setUpTheme();
setUpControls(bench);
setUpExamples();
setUpDealing();
setUpExport(editable);
followWithAddress(session);
for (const option of ["hints", "overlay"]) onChoice(option, () => screen().redraw?.());
session.addEventListener("change", update);
update();
