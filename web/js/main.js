/** Puts the workbench together. */

import { ask } from "./api.js";
import { Editor } from "./board/editor.js";
import { KeyboardInput } from "./board/keyboard.js";
import { PointerInput } from "./board/pointer.js";
import { BoardView } from "./board/view.js";
import { firstExample } from "./examples.js";
import { CheckScreen } from "./hunt/check_screen.js";
import { PlanScreen } from "./hunt/plan_screen.js";
import { PlayScreen } from "./hunt/play_screen.js";
import { RaceScreen } from "./hunt/race_screen.js";
import { NewGraphScreen } from "./match/new_graph.js";
import { MatchScreen } from "./match/screen.js";
import { MinimaxScreen } from "./minimax/screen.js";
import { learnGames } from "./model/games.js";
import { Session } from "./model/session.js";
import { PuzzleScreen } from "./puzzles/screen.js";
import { Activity } from "./ui/activity.js";
import { AddressBar, stateInAddress } from "./ui/address_bar.js";
import { setUpControls } from "./ui/controls.js";
import { dealer } from "./ui/dealer.js";
import { byId, onChoice, onClick } from "./ui/dom.js";
import { setUpExport } from "./ui/exporter.js";
import { setUpExamples } from "./ui/gallery.js";
import { Importer } from "./ui/importer.js";
import { guardPresses, showVerdict } from "./ui/panel.js";
import { SettingsForm } from "./ui/settings.js";
import { setUpTheme } from "./ui/theme.js";
import { Transport } from "./ui/transport.js";
import { describe } from "./ui/words.js";
import { WhyScreen } from "./why/screen.js";

/** @import { Mode, State } from "./model/session.js" */
/** @import { Screen, Workbench } from "./screen.js" */

/**
 * Gives the function that finds the screen for the present state.
 * @type {(bench: Workbench) => () => Screen}
 */
function screensOf(bench) {
  const match = new MatchScreen(bench);
  /** @type {Record<Mode, Screen>} */
  const screens = {
    analyse: match,
    mouse: match,
    cat: match,
    why: new WhyScreen(bench),
    minimax: new MinimaxScreen(bench),
    puzzle: new PuzzleScreen(bench),
    plan: new PlanScreen(bench),
    race: new RaceScreen(bench),
    play: new PlayScreen(bench),
    check: new CheckScreen(bench),
  };
  const newGraph = new NewGraphScreen(bench);
  return () => (newGraph.isNeeded ? newGraph : screens[bench.session.state.mode]);
}

/** @type {(a: State, b: State) => boolean} */
const onlyHintsDiffer = (a, b) =>
  a.hints !== b.hints && a.board === b.board && a.moves === b.moves && a.mode === b.mode;

/** @param {State} state */
function start(state) {
  const session = new Session(state);
  /** @type {Workbench} */
  const bench = {
    session,
    views: [0, 1].map((lane) => new BoardView(byId(`board-${lane}`))),
    activity: new Activity(session, () => update()),
    transport: new Transport(),
    deal: dealer(session),
  };
  const screen = screensOf(bench);
  const present = () => screen().reached?.() ?? session.state.board;
  // A replay always belongs to the start, so the settings stay open while it runs.
  const editable = () => (bench.transport.underWay ? present() : screen().editable());
  const settings = new SettingsForm(session, present, editable);
  /** @type {{screen: Screen, state: State} | null} */
  let shown = null;

  function update() {
    const before = shown;
    shown = { screen: screen(), state: session.state };
    if (before && onlyHintsDiffer(before.state, shown.state)) return shown.screen.redraw?.();
    bench.transport.load(null);
    shown.screen.update(shown.screen !== before?.screen);
    settings.show();
  }

  for (const view of bench.views) {
    const editor = new Editor(session, view, screen);
    new PointerInput(view, editor);
    new KeyboardInput(session, view, editor);
  }
  new Importer(session);
  setUpControls(bench);
  guardPresses();
  setUpExamples(session);
  setUpExport(session, present);
  onClick("deal", bench.deal);
  onChoice("overlay", () => screen().redraw?.());
  session.addEventListener("change", update);
  // After the screen, so that its question is the first to be asked.
  new AddressBar(session);
  update();
  document.body.classList.remove("loading");
}

async function load() {
  try {
    learnGames(await ask("games", {}));
  } catch (error) {
    const actions = { "Try again": () => location.reload() };
    return showVerdict({ headline: "No answer", explanation: describe(error), actions });
  }
  start((await stateInAddress()) ?? firstExample("duel"));
}

setUpTheme();
load();
