#include "cli/play/session.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <thread>

#include "cli/console.hpp"
#include "cli/input_file.hpp"
#include "cli/play/request.hpp"
#include "cli/signals.hpp"
#include "core/printable.hpp"
#include "core/text.hpp"
#include "formats/text/text_reader.hpp"
#include "formats/text/words.hpp"

namespace catmouse::cli {
namespace {

class Session {
 public:
  Session(Playable& game, const PlayFlags& flags) : game_(game), flags_(flags) {}

  void run() {
    print(game_.begin());
    if (flags_.player) print_instructions();
    while (play_game()) print('\n' + game_.deal());
  }

 private:
  enum class Next : std::uint8_t { go_on, new_game, quit };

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
    std::uint64_t& score = !winner ? standoffs_ : winner == Side::cat ? cat_wins_ : mouse_wins_;
    ++score;
    print(game_.picture() + render::paint(game_.result(), render::Ink::strong, terminal()));
    print(fmt::format("\nScore: cat {}, mouse {}{}.\n", cat_wins_, mouse_wins_,
                      standoffs_ > 0 ? ", " + counted(standoffs_, "standoff") : ""));
    if (cat_wins_ + mouse_wins_ + standoffs_ == flags_.count) return Next::quit;
    if (!game_.lingers()) return Next::new_game;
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
        if (const auto next = carry_out(formats::trimmed(*line))) return *next;
      } catch (const InputError& error) {
        print(fmt::format("Try again: {}\n", printable(error.what())));
      }
    }
  }

  std::optional<Next> carry_out(std::string_view typed) {
    const Request request = game_.names_a_place(typed) ? Request::move : request_in(typed);
    switch (request) {
      case Request::stay:
      case Request::move:
        if (game_.is_over()) throw InputError("the game is over");
        print(game_.move_player(request == Request::stay ? "" : typed));
        return Next::go_on;
      case Request::undo:
        if (!game_.undo()) throw InputError("you have no move to take back");
        print("Taken back.\n");
        return Next::go_on;
      case Request::new_game:
        return Next::new_game;
      case Request::quit:
        return Next::quit;
      case Request::hint:
        print(game_.is_over() ? "The game is over.\n" : game_.hint());
        break;
      case Request::help:
        print_instructions();
        break;
    }
    return std::nullopt;
  }

  void print_instructions() const {
    print(game_.how_to_move() + "\nAlso: 'hint', 'undo', 'new' for a random board, and 'quit'.\n");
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

  Playable& game_;
  const PlayFlags& flags_;
  InputFile input_{"-"};
  formats::TextReader lines_{input_.source()};
  std::uint64_t cat_wins_ = 0;
  std::uint64_t mouse_wins_ = 0;
  std::uint64_t standoffs_ = 0;
};

}  // namespace

void play_session(Playable& game, const PlayFlags& flags) { Session(game, flags).run(); }

}  // namespace catmouse::cli
