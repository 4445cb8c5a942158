#include "cli/play/session.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <thread>

#include "cli/console.hpp"
#include "cli/input_file.hpp"
#include "cli/play/request.hpp"
#include "cli/signals.hpp"
#include "formats/text/text_reader.hpp"

namespace catmouse::cli {
namespace {

constexpr std::string_view instructions =
    "Type the cell to move to, such as 2,3 (* marks the legal ones), or 'stay'.\n"
    "Also: 'hint', 'undo', 'new' for a random board, and 'quit'.\n";

class Session {
 public:
  Session(Table& table, const PlayFlags& flags) : table_(table), flags_(flags) {}

  void run() {
    print(table_.begin());
    if (flags_.player) print(instructions);
    while (play_game()) print('\n' + table_.deal());
  }

 private:
  enum class Next : std::uint8_t { go_on, new_game, quit };

  /// False if it was the last.
  bool play_game() {
    Next next = Next::go_on;
    while (next == Next::go_on) {
      stop_if_interrupted();
      if (const auto winner = table_.winner()) {
        next = finish(*winner);
      } else if (const auto question = table_.question()) {
        print(table_.picture());
        next = ask(*question);
      } else {
        if (!flags_.player) show_and_pause();
        print(table_.move_computer());
      }
    }
    return next == Next::new_game;
  }

  Next finish(Side winner) {
    std::uint64_t& score = winner == Side::cat ? cat_wins_ : mouse_wins_;
    ++score;
    print(table_.picture() + render::paint(table_.result(), render::Ink::strong, terminal()));
    print(fmt::format("\nScore: cat {}, mouse {}.\n", cat_wins_, mouse_wins_));
    if (cat_wins_ + mouse_wins_ == flags_.count) return Next::quit;
    if (!table_.lingers()) return Next::new_game;
    if (!flags_.player) return flags_.count ? Next::new_game : Next::quit;
    const Next next = ask("undo, new or quit");
    // A game that goes on has been taken back, and its point with it.
    if (next == Next::go_on) --score;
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
        if (const auto next = carry_out(parse_request(*line, flags_.board.xy()))) return *next;
      } catch (const InputError& error) {
        print(fmt::format("Try again: {}\n", error.what()));
      }
    }
  }

  std::optional<Next> carry_out(const Request& request) {
    switch (request.kind) {
      case Request::Kind::move:
        if (table_.winner()) throw InputError("the game is over");
        print(table_.move_player(request.cells));
        return Next::go_on;
      case Request::Kind::undo:
        if (!table_.undo()) throw InputError("you have no move to take back");
        print("Taken back.\n");
        return Next::go_on;
      case Request::Kind::new_game:
        return Next::new_game;
      case Request::Kind::quit:
        return Next::quit;
      case Request::Kind::hint:
        print(table_.winner() ? "The game is over.\n" : table_.hint());
        break;
      case Request::Kind::help:
        print(instructions);
        break;
    }
    return std::nullopt;
  }

  void show_and_pause() {
    using namespace std::chrono;
    print(table_.picture());
    flush_output();
    const duration<double> delay(flags_.delay.value_or(output_is_terminal() ? 0.6 : 0));
    for (const auto end = steady_clock::now() + delay; steady_clock::now() < end;) {
      std::this_thread::sleep_for(std::min<duration<double>>(20ms, end - steady_clock::now()));
      stop_if_interrupted();
    }
  }

  Table& table_;
  const PlayFlags& flags_;
  InputFile input_{"-"};
  formats::TextReader lines_{input_.source()};
  std::uint64_t cat_wins_ = 0;
  std::uint64_t mouse_wins_ = 0;
};

}  // namespace

void play_session(Table& table, const PlayFlags& flags) { Session(table, flags).run(); }

}  // namespace catmouse::cli
