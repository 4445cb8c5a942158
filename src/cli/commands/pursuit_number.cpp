/// `pursuit number`, with its filters and a faster way through streams of small graphs.

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

#include "cli/console.hpp"
#include "cli/question_command.hpp"
#include "cli/values.hpp"
#include "formats/boards/board_writer.hpp"
#include "formats/graphs/graph_files.hpp"
#include "formats/results/number_tally.hpp"
#include "formats/text/words.hpp"
#include "questions/number_stream.hpp"
#include "questions/pursuit.hpp"
#include "render/pursuit_text.hpp"

namespace catmouse::cli {
namespace {

/// What the filters go by: a board's number, or with --cats, 1 for true and 0 for false.
using Outcome = int;

struct OutcomeRange {
  Outcome least = 1;
  Outcome most = std::numeric_limits<Outcome>::max();

  bool holds(Outcome outcome) const { return least <= outcome && outcome <= most; }
};

/// "3", "3-" or "2-4".
OutcomeRange parse_numbers(std::string_view text) {
  const std::size_t dash = std::min(text.find('-'), text.size());
  const std::string_view first = text.substr(0, dash);
  const std::string_view last = dash == text.size() ? first : text.substr(dash + 1);
  OutcomeRange range;
  try {
    range.least = parse_int(first, 1);
    if (!last.empty()) range.most = parse_int(last, range.least);
  } catch (const InputError&) {
    throw InputError(fmt::format(
        "--only takes a number from 1 or a range such as 3- or 2-4, and with --cats true or false; "
        "not {}",
        formats::shown(text)));
  }
  return range;
}

OutcomeRange parse_caught(std::string_view text) {
  try {
    const auto caught = static_cast<Outcome>(parse_choice(text, {"false", "true"}));
    return {caught, caught};
  } catch (const InputError&) {
    throw InputError(
        fmt::format("with --cats, --only takes true or false, not {}", formats::shown(text)));
  }
}

class PursuitNumber : public QuestionCommand {
 public:
  using QuestionCommand::QuestionCommand;

  void declare(Arguments& arguments) override {
    QuestionCommand::declare(arguments);
    arguments.option("--only", "N",
                     "Print the boards whose number is N, or in a range such as 3- or 2-4, as they "
                     "came. With --cats, N is true or false",
                     [this](std::string_view text) { typed_only_ = text; });
    arguments.flag("--tally", "Count the boards that have each number, or with --cats each verdict",
                   tallies_);
  }

  ExitCode run() override {
    tally_.cats = manner_.options.count("cats");
    if (typed_only_) only_ = (tally_.cats ? parse_caught : parse_numbers)(*typed_only_);
    require_one_output();
    flags_.filters = only_ || tallies_;
    overrides_ = flags_.board.overrides();
    stream_.emplace(overrides_.settings,
                    pursuit::NumberQuestion{tally_.cats, flags_.style() == OutputStyle::json});
    flags_.board.reading.graphs.keeps_source = only_.has_value();
    flags_.board.reading.bundles = flags_.style() != OutputStyle::people && stream_->is_usable();
    flags_.count_unread = [this] { ++tally_.unknown; };
    const ExitCode code = QuestionCommand::run();
    if (tallies_) print(flags_.json ? formats::to_json(tally_) : render::describe(tally_));
    return code;
  }

 private:
  /// How many of a bundle's graphs have each outcome.
  using Counts = std::array<std::uint32_t, word_bits + 1>;

  void require_one_output() const {
    const auto refuse = [](bool clash, std::string_view flags) {
      if (clash) throw InputError(fmt::format("{} cannot be used together", flags));
    };
    refuse(only_ && tallies_, "--only and --tally");
    refuse(only_ && (flags_.json || flags_.verdict), "--only and --json or --verdict");
    refuse(tallies_ && flags_.verdict, "--tally and --verdict");
  }

  Job make_job(formats::Board&& board, const formats::Overrides& overrides) override {
    if (board.bundle) {
      return [this, lines = std::move(board.bundle->small_graphs)](const JobContext& context) {
        return answer_bundle(lines, context);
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
    const Outcome outcome =
        tally_.cats ? Outcome{reply.verdict.starts_with(questions::enough_cats_verdict(true))}
                    : std::any_cast<int>(reply.result);
    write_outcome(answer.text, outcome, source);
    if (tallies_) answer.save = [this, outcome] { ++tally_.counts[outcome]; };
    return answer;
  }

  Answer answer_bundle(std::string_view lines, const JobContext& context) {
    Answer answer;
    Counts counts{};
    questions::NumberJsonWriter json(*stream_);
    const bool writes_json = stream_->question().rounds;
    int index = 0;
    stream_->answer(lines, context.limits, [&](const formats::SmallLine& line, const auto& quick) {
      if (!quick) {
        answer.interludes.push_back({answer.text.size(), index, job_for(line.text)});
      } else if (writes_json) {
        json.append(answer.text, line, *quick);
      } else {
        const Outcome outcome = tally_.cats ? Outcome{quick->caught} : quick->cats;
        write_outcome(answer.text, outcome, line.text);
        ++counts[outcome];
      }
      ++index;
    });
    if (tallies_) answer.save = [this, counts] { add_to_tally(counts); };
    return answer;
  }

  /// For a line of a bundle that has no quick answer.
  Job job_for(std::string_view line) {
    return [this, line = std::string(line)](const JobContext& context) {
      formats::Board board = formats::board_of_graph6(line);
      board.source = line;
      return make_job(std::move(board), overrides_)(context);
    };
  }

  void write_outcome(std::string& text, Outcome outcome, std::string_view source) const {
    if (only_ && only_->holds(outcome)) text.append(source) += '\n';
    if (!flags_.verdict) return;
    if (tally_.cats) {
      text += questions::enough_cats_verdict(outcome != 0);
    } else {
      questions::append_count(text, outcome);
    }
    text += '\n';
  }

  void add_to_tally(const Counts& counts) {
    for (Outcome outcome = 0; outcome < std::ssize(counts); ++outcome) {
      if (counts[outcome] > 0) tally_.counts[outcome] += counts[outcome];
    }
  }

  std::optional<std::string> typed_only_;
  std::optional<OutcomeRange> only_;
  bool tallies_ = false;
  formats::NumberTally tally_;
  formats::Overrides overrides_;
  std::optional<questions::NumberStream> stream_;
};

}  // namespace

std::unique_ptr<Command> pursuit_number_command(const questions::Question& question) {
  return std::make_unique<PursuitNumber>(question);
}

}  // namespace catmouse::cli
