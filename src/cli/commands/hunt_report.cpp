#include <fmt/format.h>

#include <set>
#include <utility>

#include "cli/board_flags.hpp"
#include "cli/console.hpp"
#include "cli/input_file.hpp"
#include "cli/results_output.hpp"
#include "core/text.hpp"
#include "formats/runs/run_reader.hpp"
#include "hunt/settings.hpp"

namespace catmouse::cli {
namespace {

std::string name_of(std::uint64_t board, const lab::Combination& combination) {
  return fmt::format("board {} of {} with {} at mouse speed {}", board, to_text(combination.size),
                     combination.search, combination.mouse_speed);
}

class HuntReport : public Command {
 public:
  About about() const override {
    return {"hunt", "report", "Merge saved runs into tables and charts",
            "catmouse hunt report shard-*.csv --html report.html"};
  }

  void declare(Arguments& arguments) override {
    arguments.positional("[CSV...]", "Files that 'hunt compare --csv' saved; - is standard input",
                         files_);
    output_.declare(arguments);
    Arguments settings;
    declare_settings(settings, formats::GameKind::hunt, wanted_);
    for (Argument flag : settings.all()) {
      flag.help = "Report only the runs with this value";
      arguments.add(std::move(flag));
    }
  }

  ExitCode run() override {
    if (files_.empty() && input_is_terminal()) {
      throw InputError("give the CSV files that 'catmouse hunt compare --csv FILE' saved");
    }
    if (files_.empty()) files_ = {"-"};
    output_.require_possible();
    for (const std::string& path : files_) read(path);
    if (results_.by_setup().empty()) {
      throw InputError(wanted_.empty() ? "there are no runs to report"
                                       : "there are no runs with " + to_text(wanted_));
    }
    output_.write(results_, warnings());
    return ExitCode::answered;
  }

 private:
  bool is_wanted(const lab::Run& run) const {
    hunt::Game rules{.mouse_speed = run.combination.mouse_speed, .readings = run.setup.readings};
    const hunt::Game saved = rules;
    hunt::settings().apply(wanted_, rules);
    return rules == saved;
  }

  void read(const std::string& path) {
    InputFile file(path);
    formats::RunReader reader(file.source(), file.name(), [this](const formats::Warning& warning) {
      if (warning.once && !warned_.insert(warning.message).second) return;
      report_warning(warning.message, warning.place);
    });
    while (const std::optional<lab::Run> run = reader.next()) {
      if (!is_wanted(*run)) continue;
      if (versions_.size() < 2) versions_.insert(run->version);
      if (results_.add(*run) || repeats_++ > 0) continue;
      first_repeat_ = located(reader.place(), name_of(run->board, run->combination));
    }
  }

  std::vector<std::string> warnings() const {
    std::vector<std::string> found;
    for (const auto& [setup, tallies] : results_.by_setup()) {
      std::uint64_t missing = 0;
      std::string first;
      for (const auto& [combination, tally] : tallies) {
        if (missing == 0) first = name_of(tally.boards.first_missing(), combination);
        missing += setup.count - tally.runs();
      }
      if (missing == 0) continue;
      const std::string readings = hunt::spell_readings(setup.readings);
      found.push_back(fmt::format("{} of seed {} missing; the first is {}{}{}",
                                  counted(missing, "run"), setup.seed, first,
                                  readings.empty() ? "" : ", under ", readings));
    }
    if (repeats_ > 0) {
      found.push_back(fmt::format("{} left out; the first is {}", counted(repeats_, "repeated run"),
                                  first_repeat_));
    }
    if (results_.by_setup().size() > 1) {
      found.push_back(
          fmt::format("the runs are from {} different experiments, which are kept apart",
                      results_.by_setup().size()));
    }
    if (versions_.size() > 1) {
      found.emplace_back("the runs name different versions of catmouse, whose counts may differ");
    }
    return found;
  }

  std::vector<std::string> files_;
  Settings wanted_;
  ResultsOutput output_;
  lab::Results results_;
  std::set<std::string> warned_;
  std::set<std::string> versions_;
  std::uint64_t repeats_ = 0;
  std::string first_repeat_;
};

}  // namespace

std::unique_ptr<Command> hunt_report_command() { return std::make_unique<HuntReport>(); }

}  // namespace catmouse::cli
