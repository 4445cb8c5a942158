/// `pursuit number`, with its filters and a faster way through streams of tiny graphs.

#include <fmt/format.h>

#include <array>
#include <utility>

#include "cli/console.hpp"
#include "cli/question_command.hpp"
#include "cli/values.hpp"
#include "formats/boards/board_writer.hpp"
#include "formats/graphs/graph6.hpp"
#include "formats/results/pursuit_json.hpp"
#include "pursuit/settings.hpp"
#include "questions/pursuit.hpp"
#include "render/pursuit_text.hpp"

namespace catmouse::cli {
namespace {

class PursuitNumber : public QuestionCommand {
 public:
  using QuestionCommand::QuestionCommand;

  void declare(Arguments& arguments) override {
    QuestionCommand::declare(arguments);
    arguments.option("--only", "N", "Print the boards whose number is N, as they came",
                     [this](std::string_view text) { only_ = parse_int(text, 1); });
    arguments.flag("--tally", "Count the boards that have each number", tallies_);
  }

  ExitCode run() override {
    cats_ = manner_.options.count("cats");
    require_one_output();
    flags_.filters = only_ || tallies_;
    const Settings given = flags_.board.overrides().settings;
    const bool default_rules =
        pursuit::settings().changed(pursuit::settings().blank_game(given)).empty();
    flags_.board.reading.graphs.keeps_source = only_.has_value();
    flags_.board.reading.bundles = default_rules && cats_.value_or(1) <= pursuit::max_cats &&
                                   (flags_.verdict || flags_.filters);
    flags_.count_unread = [this] { ++tally_.unknown; };
    const ExitCode code = QuestionCommand::run();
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

  Job make_job(formats::Board&& board, const formats::Overrides& overrides) override {
    if (board.bundle) {
      return [this, lines = std::move(board.bundle->tiny_graphs)](const JobContext& context) {
        return answer_tiny_graphs(lines, context.limits);
      };
    }
    if (!flags_.filters) return QuestionCommand::make_job(std::move(board), overrides);
    std::string source = std::move(board.source);
    questions::Subject subject = question_.subject_of(std::move(board), overrides);
    if (only_ && source.empty()) {
      const auto& named = std::get<formats::NamedPursuit>(subject);
      source = formats::to_board_text(named.game, named.names);
    }
    return [this, subject = std::move(subject), source = std::move(source)](
               const JobContext& context) { return filter(ask(subject, context), source); };
  }

  Answer filter(const questions::Reply& reply, std::string_view source) {
    Answer answer{.gave_up = reply.gave_up};
    if (reply.gave_up) {
      answer.save = [this] { ++tally_.unknown; };
      return answer;
    }
    const int number = std::any_cast<int>(reply.result);
    write_number(answer.text, number, source);
    if (tallies_) answer.save = [this, number] { ++tally_.counts[number]; };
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

  void write_number(std::string& text, int number, std::string_view source) const {
    if (number == only_) text.append(source) += '\n';
    if (!flags_.verdict) return;
    if (cats_) {
      text.append(questions::enough_cats_verdict(number <= *cats_)) += '\n';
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

  std::optional<int> cats_;
  std::optional<int> only_;
  bool tallies_ = false;
  formats::NumberTally tally_;
};

}  // namespace

std::unique_ptr<Command> pursuit_number_command(const questions::Question& question) {
  return std::make_unique<PursuitNumber>(question);
}

}  // namespace catmouse::cli
