/// Each game's `play`. It reads and writes plain lines, so it works through a pipe and changes no
/// terminal mode.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <chrono>
#include <deque>
#include <functional>
#include <thread>

#include "cli/board_input.hpp"
#include "cli/deal_flags.hpp"
#include "cli/limit_flags.hpp"
#include "cli/signals.hpp"
#include "cli/values.hpp"
#include "core/budget.hpp"
#include "core/printable.hpp"
#include "core/text.hpp"
#include "formats/text/text_reader.hpp"
#include "formats/text/words.hpp"
#include "hunt/solve.hpp"
#include "play/playable.hpp"
#include "play/request.hpp"
#include "play/score.hpp"

namespace catmouse::cli {
namespace {

struct PlayFlags {
  /// None when the player only watches.
  std::optional<Side> player;
  std::uint64_t seed = lab::draw_seed();
  std::optional<std::uint64_t> count;
  std::optional<double> delay;
};

/// The boards of a FILE. With more than one, the session ends after the last.
struct Pack {
  std::size_t size = 0;
  /// Sets up the board with that index, and gives the words that open its game.
  std::function<std::string(std::size_t)> begin;
};

/// Plays games until the player quits, the input or the pack ends, or --count is reached.
class Session {
 public:
  Session(play::Playable& game, const PlayFlags& flags, Pack pack)
      : game_(game), flags_(flags), pack_(std::move(pack)) {}

  void run() {
    print(begin_game());
    if (flags_.player) print_instructions();
    while (play_game() && (!has_pack() || games_begun_ < pack_.size)) print('\n' + begin_game());
    if (has_pack() && flags_.player) print(score_.describe_pack(*flags_.player, pack_.size) + '\n');
  }

 private:
  enum class Next : std::uint8_t { go_on, new_game, quit };

  bool has_pack() const { return pack_.size > 1; }

  std::string begin_game() {
    is_aided_ = false;
    if (++games_begun_ > pack_.size) return deal();
    std::string opening = pack_.begin(games_begun_ - 1);
    if (!has_pack()) return opening;
    return fmt::format("Board {} of {}.\n{}", games_begun_, pack_.size, opening);
  }

  std::string deal() {
    const std::string opening = game_.deal();
    return fmt::format("New game: board {} of seed {}.\n{}", game_.boards_dealt(), flags_.seed,
                       opening);
  }

  /// False if it was the last.
  bool play_game() {
    Next next = Next::go_on;
    while (next == Next::go_on) {
      stop_if_interrupted();
      if (game_.is_over()) {
        next = finish(game_.winner());
      } else if (const auto question = game_.question()) {
        print(game_.picture());
        next = ask(*question);
      } else {
        if (!flags_.player) show_and_pause();
        print(game_.move_computer());
      }
    }
    return next == Next::new_game;
  }

  Next finish(std::optional<Side> winner) {
    const play::Score before = score_;
    score_ = before.after(winner, winner == flags_.player && !is_aided_);
    print(game_.picture() + render::paint(game_.result(), render::Ink::strong, terminal()));
    print('\n' + score_.describe() + '\n');
    if (score_.games() == flags_.count) return Next::quit;
    if (!game_.lingers()) return Next::new_game;
    if (!flags_.player) return flags_.count || has_pack() ? Next::new_game : Next::quit;
    const Next next = ask(!has_pack()                 ? "undo, new or quit"
                          : games_begun_ < pack_.size ? "undo, next or quit"
                                                      : "undo or quit");
    // A game that goes on has been taken back, and its point with it.
    if (next == Next::go_on) score_ = before;
    return next;
  }

  /// Asks until an answer changes the game or ends it.
  Next ask(const std::string& question) {
    while (true) {
      print(question + "> ");
      flush_output();
      const auto line = lines_.next_line();
      if (!line || !input_is_terminal()) print("\n");
      if (!line) return Next::quit;
      try {
        if (const auto next = carry_out(formats::trimmed(*line))) return *next;
      } catch (const InputError& error) {
        print(fmt::format("Try again: {}\n", printable(error.what())));
      }
    }
  }

  std::optional<Next> carry_out(std::string_view typed) {
    using play::Request;
    const Request request = game_.names_a_place(typed) ? Request::move : play::request_in(typed);
    switch (request) {
      case Request::stay:
      case Request::move:
        if (game_.is_over()) throw InputError("the game is over");
        print(game_.move_player(request == Request::stay ? "" : typed));
        return Next::go_on;
      case Request::undo:
        if (!game_.undo()) throw InputError("you have no move to take back");
        print("Taken back.\n");
        is_aided_ = true;
        return Next::go_on;
      case Request::new_game:
        return Next::new_game;
      case Request::quit:
        return Next::quit;
      case Request::hint:
        print(game_.is_over() ? "The game is over.\n" : game_.hint());
        is_aided_ = true;
        break;
      case Request::help:
        print_instructions();
        break;
    }
    return std::nullopt;
  }

  void print_instructions() const {
    print(fmt::format("{}\nAlso: 'hint', 'undo', {}, and 'quit'.\n", game_.how_to_move(),
                      has_pack() ? "'next' to skip a board" : "'new' for a random board"));
  }

  void show_and_pause() {
    using namespace std::chrono;
    print(game_.picture());
    flush_output();
    const duration<double> delay(flags_.delay.value_or(output_is_terminal() ? 0.6 : 0));
    for (const auto end = steady_clock::now() + delay; steady_clock::now() < end;) {
      std::this_thread::sleep_for(std::min<duration<double>>(20ms, end - steady_clock::now()));
      stop_if_interrupted();
    }
  }

  play::Playable& game_;
  const PlayFlags& flags_;
  Pack pack_;
  InputFile input_{"-"};
  formats::TextReader lines_{input_.source()};
  play::Score score_;
  std::size_t games_begun_ = 0;
  bool is_aided_ = false;
};

class Play : public Command {
 public:
  explicit Play(formats::GameKind game)
      : board_(game), flags_{is_hunt() ? Side::cat : Side::mouse} {}

  About about() const override {
    if (is_hunt()) {
      return {"hunt", "play", "Play the cats, or watch a search play them",
              "catmouse hunt play\ncatmouse hunt play --as watch --search astar --count 3"};
    }
    const std::string game(name_of(board_.game()));
    return {game, "play", "Play either side against the solver, or watch",
            fmt::format("catmouse {0} play --as cat\ncatmouse {0} play --as watch --seed 7", game)};
  }

  void declare(Arguments& arguments) override {
    arguments.positional(
        "[FILE]", "A board, or a pack of them; without one, a random board is dealt", files_);
    std::vector<std::string_view> roles{"mouse", "cat", "watch"};
    if (is_hunt()) roles.erase(roles.begin());
    arguments.option("--as", fmt::to_string(fmt::join(roles, "|")),
                     fmt::format("The side to play (default: {})", roles.front()),
                     [this, roles](std::string_view text) {
                       const std::string_view role = roles[parse_choice(text, roles)];
                       flags_.player = role == "mouse" ? Side::mouse : Side::cat;
                       if (role == "watch") flags_.player.reset();
                     });
    arguments.option("--seed", "S", "The seed of the random boards (default: a new one, shown)",
                     [this](std::string_view text) { flags_.seed = parse_unsigned(text); });
    arguments.option("--count", "N", "Stop after this many games",
                     [this](std::string_view text) { flags_.count = parse_unsigned(text, 1); });
    arguments.option("--delay", "SECONDS",
                     "The pause between moves when watching (default: 0.6 on a terminal, else 0)",
                     [this](std::string_view text) { flags_.delay = parse_real(text, 0, 3600); });
    board_.declare(arguments);
    limits_.declare(arguments);
    if (!is_hunt()) return;
    limits_.declare_node_limit(arguments);
    arguments.option(
        "--search", "NAME", "The search to watch, or to take hints from (default: reach)",
        [this](std::string_view name) { search_.search = hunt::search_named(name).name; });
    declare_piece_counts(arguments, pieces_);
  }

  ExitCode run() override {
    const std::unique_ptr<play::Playable> game = make_game();
    std::optional<BoardInput> input;
    std::deque<formats::Board> boards;
    if (has_board()) boards = read_pack(input.emplace(files_, board_, limits_.limits()));
    const auto begin = [&](std::size_t index) {
      return input->convert(std::move(boards[index]),
                            std::bind_front(&play::Playable::begin, game.get()));
    };
    Session(*game, flags_, {boards.size(), begin}).run();
    return ExitCode::answered;
  }

 private:
  bool is_hunt() const { return board_.game() == formats::GameKind::hunt; }

  /// Whether there is a board to read, rather than one to deal. A bare --size is a size to deal.
  bool has_board() const {
    const auto has_any = [](const auto& pieces) {
      return !pieces.mice.empty() || !pieces.cats.empty() || !pieces.food.empty();
    };
    const bool placed = has_any(board_.overrides().pieces) || has_any(board_.overrides().typed);
    if (placed && files_.empty() && !board_.size()) {
      throw InputError(
          "--mouse, --cat and --food need a board: a FILE, or --size for an empty one");
    }
    return placed || !files_.empty();
  }

  std::unique_ptr<play::Playable> make_game() const {
    const play::Terms terms{
        flags_.player, flags_.seed,      board_.size(), board_.overrides().settings,
        board_.xy(),   limits_.limits(), terminal()};
    if (is_hunt()) return play::playable_hunt(terms, pieces_, search_);
    return board_.game() == formats::GameKind::duel ? play::playable_duel(terms)
                                                    : play::playable_pursuit(terms);
  }

  /// All at once, so that a board that cannot be read does not end a session part of the way.
  std::deque<formats::Board> read_pack(BoardInput& input) const {
    const Limits limits = limits_.limits();
    Budget budget(limits);
    std::deque<formats::Board> boards;
    while (auto board = input.next()) {
      const std::uint64_t edges = board->graph ? board->graph->edges.size() : 0;
      budget.claim(2 * sizeof *board + board->grid.size().cell_count() / 8 + edges * sizeof(Edge));
      boards.push_back(std::move(*board));
    }
    return boards;
  }

  std::vector<std::string> files_;
  BoardFlags board_;
  LimitFlags limits_;
  PlayFlags flags_;
  lab::HuntRecipe pieces_;
  hunt::Options search_;
};

}  // namespace

std::unique_ptr<Command> duel_play_command() {
  return std::make_unique<Play>(formats::GameKind::duel);
}
std::unique_ptr<Command> hunt_play_command() {
  return std::make_unique<Play>(formats::GameKind::hunt);
}
std::unique_ptr<Command> pursuit_play_command() {
  return std::make_unique<Play>(formats::GameKind::pursuit);
}

}  // namespace catmouse::cli
