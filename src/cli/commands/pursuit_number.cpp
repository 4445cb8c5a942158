#include <fmt/format.h>

#include <array>
#include <utility>

#include "cli/batch.hpp"
#include "cli/console.hpp"
#include "cli/values.hpp"
#include "formats/boards/board_writer.hpp"
#include "formats/graphs/graph6.hpp"
#include "formats/results/pursuit_json.hpp"
#include "pursuit/settings.hpp"
#include "render/pursuit_text.hpp"

namespace catmouse::cli {
namespace {

/// For the outputs that have no room for it, so that the error says it.
GaveUp with_what_is_proved(const GaveUp& gave_up) {
  const auto* proved = dynamic_cast<const pursuit::NumberGaveUp*>(&gave_up);
  if (proved == nullptr || proved->more_than() == 0) return gave_up;
  return {
      gave_up.resource(),
      fmt::format("the number is more than {}, and then {}", proved->more_than(), gave_up.what()),
      gave_up.bytes_wanted()};
}

class PursuitNumber : public Command {
 public:
  About about() const override {
    return {"pursuit", "number", "Find the fewest cats that can catch the mouse",
            "catmouse pursuit number --size 7x8\n"
            "nauty-geng -c 8 | catmouse pursuit number --tally"};
  }

  void declare(Arguments& arguments) override {
    flags_.board.leave_out_pieces();
    flags_.declare(arguments);
    arguments.option(
        "--cats", "K", "Ask only whether this many cats are enough",
        [this](std::string_view text) { cats_ = parse_int(text, 1, pursuit::max_cats); });
    arguments.flag("--verdict", "Print only each number, or with --cats true or false",
                   flags_.verdict);
    arguments.option("--only", "N", "Print the boards whose number is N, as they came",
                     [this](std::string_view text) { only_ = parse_int(text, 1); });
    arguments.flag("--tally", "Count the boards that have each number", tallies_);
  }

  ExitCode run() override {
    require_one_output();
    flags_.filters = only_ || tallies_;
    const Settings given = flags_.board.overrides().settings;
    const bool default_rules =
        pursuit::settings().changed(pursuit::settings().blank_game(given)).empty();
    flags_.board.graphs.keeps_source = only_.has_value();
    flags_.board.bundles = default_rules && (flags_.verdict || flags_.filters);
    flags_.count_unread = [this] { ++tally_.unknown; };
    const ExitCode code = run_batch(flags_, std::bind_front(&PursuitNumber::make_job, this));
    if (tallies_) print(flags_.json ? formats::to_json(tally_) : render::describe(tally_));
    return code;
  }

 private:
  /// How many of a job's boards have each number, of which 0 is one that is not known.
  using Counts = std::array<std::uint32_t, pursuit::max_tiny_vertices + 1>;

  void require_one_output() const {
    const auto refuse = [](bool clash, std::string_view flags) {
      if (clash) throw InputError(fmt::format("{} cannot be used together", flags));
    };
    refuse(only_ && tallies_, "--only and --tally");
    refuse(only_ && (flags_.json || flags_.verdict || cats_),
           "--only and --json, --verdict or --cats");
    refuse(tallies_ && (flags_.verdict || cats_), "--tally and --verdict or --cats");
  }

  Job make_job(formats::Board&& board, const formats::Overrides& overrides) {
    if (board.bundle) {
      return [this, lines = std::move(board.bundle->tiny_graphs)](const JobContext& context) {
        return answer_tiny_graphs(lines, context.limits);
      };
    }
    std::string source = std::move(board.source);
    formats::NamedPursuit named = formats::to_bare_pursuit(std::move(board), overrides);
    if (only_ && source.empty()) source = formats::to_board_text(named.game);
    return [this, named = std::move(named), source = std::move(source)](const JobContext& context) {
      try {
        return answer(named, source, context);
      } catch (const GaveUp& gave_up) {
        return answer_in_part(named, gave_up, context);
      }
    };
  }

  Answer answer(const formats::NamedPursuit& named, std::string_view source,
                const JobContext& context) {
    const pursuit::Arena& arena = named.game.arena;
    if (flags_.verdict && cats_) return {enough(pursuit::can_catch(arena, *cats_, context.limits))};
    Answer answer;
    if (flags_.verdict || flags_.filters) {
      const int number = pursuit::number(arena, context.limits);
      write_number(answer.text, number, source);
      if (tallies_) answer.save = [this, number] { ++tally_.counts[number]; };
      return answer;
    }
    const auto capture = cats_ ? pursuit::capture_with(arena, *cats_, context.limits)
                               : pursuit::capture(arena, context.limits);
    return {flags_.json ? formats::number_json(named, cats_, capture, context.id)
                        : render::describe_number(named, cats_, capture, terminal())};
  }

  Answer answer_in_part(const formats::NamedPursuit& named, const GaveUp& gave_up,
                        const JobContext& context) {
    Answer answer{.gave_up = gave_up};
    if (flags_.style() == OutputStyle::people) {
      answer.text = render::describe_number(gave_up);
    } else if (flags_.style() == OutputStyle::json) {
      answer.text = formats::number_json(named, cats_, gave_up, context.id);
    } else {
      answer.gave_up = with_what_is_proved(gave_up);
      if (flags_.verdict) answer.text = "unknown\n";
    }
    if (tallies_) answer.save = [this] { ++tally_.unknown; };
    return answer;
  }

  Answer answer_tiny_graphs(std::string_view lines, const Limits& limits) {
    Answer answer;
    Counts counts{};
    const std::vector<pursuit::TinyGraph> graphs = formats::parse_tiny_graphs(lines);
    const std::vector<pursuit::Core> cores = pursuit::cores_of(graphs);
    for (std::size_t index = 0; index < graphs.size(); ++index) {
      const auto line = lines.substr(0, formats::tiny_line_length(graphs[index].vertices));
      lines.remove_prefix(line.size() + 1);
      try {
        const int number = pursuit::number(graphs[index], cores[index], limits);
        write_number(answer.text, number, line);
        ++counts[number];
      } catch (const GaveUp& cause) {
        if (flags_.verdict) answer.text += "unknown\n";
        if (counts[0]++ > 0) continue;
        answer.gave_up.emplace(cause.resource(), fmt::format("on {}, {}", line, cause.what()),
                               cause.bytes_wanted());
      }
    }
    if (tallies_) answer.save = [this, counts] { add_to_tally(counts); };
    return answer;
  }

  static const char* enough(bool caught) { return caught ? "true\n" : "false\n"; }

  void write_number(std::string& text, int number, std::string_view source) const {
    if (number == only_) text.append(source) += '\n';
    if (!flags_.verdict) return;
    if (cats_) {
      text += enough(number <= *cats_);
      return;
    }
    // Nearly every number is one digit, and formatting it would take as long as finding it.
    if (number > 9) text += std::to_string(number / 10);
    text += static_cast<char>('0' + number % 10);
    text += '\n';
  }

  void add_to_tally(const Counts& counts) {
    tally_.unknown += counts[0];
    for (int number = 1; number < std::ssize(counts); ++number) {
      if (counts[number] > 0) tally_.counts[number] += counts[number];
    }
  }

  BatchFlags flags_{formats::GameKind::pursuit};
  std::optional<int> cats_;
  std::optional<int> only_;
  bool tallies_ = false;
  formats::NumberTally tally_;
};

}  // namespace

std::unique_ptr<Command> pursuit_number_command() { return std::make_unique<PursuitNumber>(); }

}  // namespace catmouse::cli
