#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "cli/board_flags.hpp"
#include "cli/limit_flags.hpp"

namespace catmouse::cli {

/// A filter prints only what its jobs do: no headings, and nothing for a board that is refused.
enum class OutputStyle : std::uint8_t { people, json, verdict, filter };

/// The arguments of every command that answers each board of its input.
struct BatchFlags {
  explicit BatchFlags(formats::GameKind game) : board(game) {}

  void declare(Arguments& arguments);
  OutputStyle style() const;
  /// What to print for a board that was given up on.
  std::string unknown(const std::string& json_line) const;

  std::vector<std::string> files;
  BoardFlags board;
  LimitFlags limits;
  bool json = false;
  /// Only a command that has --verdict declares it.
  bool verdict = false;
  bool filters = false;
  /// For jobs that write to a stream as they go, and so can neither overlap nor start again.
  bool one_at_a_time = false;
  /// Called, in input order, for each board that was too large to read.
  std::function<void()> count_unread;
};

struct Answer {
  /// For standard output.
  std::string text;
  /// Set if the work stopped at a limit. The batch reports it on standard error.
  std::optional<GaveUp> gave_up;
  /// Writes the board's files, after its text has been printed.
  std::function<void()> save;

  /// Makes `save` write the file of the board with that number.
  void save_as(const std::string& path, std::uint64_t number, std::string bytes);
};

struct JobContext {
  const Limits& limits;
  /// The board's `id` as JSON text, or empty.
  const std::string& id;
  /// The board's place in the batch, from 1.
  std::uint64_t number;
  /// Whether the limits hold only a share of the memory, so that giving up brings a second try.
  bool shares_memory = false;
};

/// The work for one board. It runs on any thread, and again alone if its share of the memory was
/// too little. It may throw InputError or OutputError, which refuse this board alone.
using Job = std::function<Answer(const JobContext&)>;

/// Makes a board into its job, or throws InputError.
using JobMaker = std::function<Job(formats::Board&&, const formats::Overrides&)>;

/// Answers every board on all the threads allowed, and prints the answers in input order.
/// A board that is refused or given up on does not stop the others.
ExitCode run_batch(const BatchFlags& flags, const JobMaker& make_job);

/// A command that makes each board of its input into a `Game`, and answers it.
template <typename Game, Game (*convert)(formats::Board, const formats::Overrides&)>
class BatchCommand : public Command {
 public:
  void declare(Arguments& arguments) override { flags_.declare(arguments); }

  ExitCode run() override {
    return run_batch(flags_, std::bind_front(&BatchCommand::make_job, this));
  }

 protected:
  explicit BatchCommand(formats::GameKind game) : flags_(game) {}

  virtual Job make_job(formats::Board&& board, const formats::Overrides& overrides) const {
    return [this, game = convert(std::move(board), overrides)](const JobContext& context) {
      try {
        return answer(game, context);
      } catch (const GaveUp& gave_up) {
        return Answer{flags_.unknown(gave_up_json(game, gave_up, context.id)), gave_up};
      }
    };
  }

  /// May throw GaveUp.
  virtual Answer answer(const Game& game, const JobContext& context) const = 0;
  virtual std::string gave_up_json(const Game& game, const GaveUp& gave_up,
                                   const std::string& id) const = 0;

  BatchFlags flags_;
};

}  // namespace catmouse::cli
