/// `hunt compare` and `hunt report`.

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "catmouse/version.hpp"
#include "cli/board_flags.hpp"
#include "cli/console.hpp"
#include "cli/deal_flags.hpp"
#include "cli/input_file.hpp"
#include "cli/limit_flags.hpp"
#include "cli/output_file.hpp"
#include "cli/run_file.hpp"
#include "cli/values.hpp"
#include "core/text.hpp"
#include "formats/runs/experiment_json.hpp"
#include "formats/runs/run_reader.hpp"
#include "hunt/settings.hpp"
#include "hunt/solve.hpp"
#include "lab/experiment.hpp"
#include "lab/merged_runs.hpp"
#include "render/experiment_page.hpp"
#include "render/experiment_tables.hpp"

namespace catmouse::cli {
namespace {

/// A flag that takes a list, and may be repeated. An item given twice counts once.
template <typename Item, typename Parse>
Argument list_flag(std::string name, std::string value_name, std::string help,
                   std::vector<Item>& items, Parse parse) {
  const auto take = [&items, parse](std::string_view text) {
    for (const std::string_view typed : split_list(text)) {
      const Item item(parse(typed));
      if (std::ranges::find(items, item) == items.end()) items.push_back(item);
    }
  };
  return {std::move(name), std::move(value_name), std::move(help), take, true};
}

lab::Shard parse_shard(std::string_view text) {
  const std::size_t slash = text.find('/');
  if (slash == std::string_view::npos) {
    throw InputError(fmt::format("expected a part such as 2/8, not '{}'", text));
  }
  const int count = parse_int(text.substr(slash + 1), 1);
  return {parse_int(text.substr(0, slash), 1, count), count};
}

/// A command that ends with the statistics of some runs.
class ResultsCommand : public Command {
 protected:
  void declare_outputs(Arguments& arguments) {
    arguments.flag("--json", "Print one JSON object for each size, speed and search", json_);
    arguments.path("--html", "FILE.html", "Save a page of tables and charts", html_);
  }

  /// Fails now, rather than after long work.
  void require_writable_page() const {
    if (!html_.empty()) require_writable(html_);
  }

  ExitCode show(const lab::Results& results, std::span<const std::string> warnings) const {
    for (const std::string& warning : warnings) report_warning(warning);
    print(json_ ? formats::to_json_lines(results) : render::describe(results));
    if (!html_.empty()) save_file(html_, render::experiment_page(results, warnings));
    return ExitCode::answered;
  }

 private:
  bool json_ = false;
  std::string html_;
};

class HuntCompare : public ResultsCommand {
 public:
  About about() const override {
    return {"hunt", "compare", "Race searches over the same seeded boards",
            "catmouse hunt compare --size 12x12,30x30 --mouse-speed 1,2 --seed 1 --csv runs.csv"};
  }

  void declare(Arguments& arguments) override {
    arguments.add(list_flag("--size", "ROWSxCOLS,...", "The sizes of the boards (default: 12x12)",
                            experiment_.sizes, parse_size));
    declare_piece_counts(arguments, pieces_);
    declare_rules(arguments);
    deal_.declare(arguments);
    arguments.add(list_flag("--search", "NAME,...", "The searches (default: all)",
                            experiment_.searches,
                            [](std::string_view text) { return hunt::search_named(text).name; }));
    arguments.flag("--tree", "Turn duplicate detection off", tree_);
    arguments.path("--csv", "FILE", "Save a row for each run, as it finishes", csv_);
    arguments.flag("--resume", "Continue a --csv file that was cut short", resume_);
    arguments.flag("--force", "Overwrite an existing --csv file", force_);
    arguments.option("--shard", "I/N", "Run only part I, from 1, of N parts",
                     [this](std::string_view text) { experiment_.shard = parse_shard(text); });
    declare_outputs(arguments);
    limits_.declare(arguments);
    limits_.declare_node_limit(arguments);
  }

  ExitCode run() override {
    complete_experiment();
    require_writable_page();
    if (csv_.empty()) {
      experiment_.setup.seed = deal_.seed_or_draw();
      lab::run_experiment(experiment_, limits_.limits(), results_, [](const lab::Run&) {});
    } else {
      run_into_file();
    }
    if (const auto [number, count] = experiment_.shard; count > 1) {
      warnings_.push_back(
          fmt::format("this is only shard {} of {}; 'hunt report' merges them", number, count));
    }
    return show(results_, warnings_);
  }

 private:
  /// The hunt's settings, of which the speed alone takes a list.
  void declare_rules(Arguments& arguments) {
    const Argument speeds = list_flag(
        "--mouse-speed", "N,...", "The mouse speeds (default: 1)", experiment_.mouse_speeds,
        [](std::string_view text) { return parse_int(text, 1, hunt::Game::max_mouse_speed); });
    Arguments settings;
    declare_settings(settings, formats::GameKind::hunt, settings_);
    for (const Argument& flag : settings.all())
      arguments.add(flag.name == speeds.name ? speeds : flag);
  }

  void complete_experiment() {
    if (resume_ && csv_.empty()) throw InputError("--resume needs the --csv file to continue");
    if (resume_ && force_) throw InputError("give --resume or --force, not both");
    if (experiment_.shard.count > 1 && !deal_.seed) {
      throw InputError("--shard needs --seed, so that all the shards deal the same boards");
    }
    if (experiment_.sizes.empty()) experiment_.sizes = {pieces_.size};
    if (experiment_.mouse_speeds.empty()) experiment_.mouse_speeds = {pieces_.mouse_speed};
    if (experiment_.searches.empty()) {
      for (const hunt::Search& search : hunt::searches())
        experiment_.searches.emplace_back(search.name);
    }
    pieces_.apply(settings_);
    const Limits& given = limits_.given();
    experiment_.setup = {.cats = pieces_.cats,
                         .mice = pieces_.mice,
                         .cheeses = pieces_.cheeses,
                         .count = deal_.count,
                         .time_limit = given.seconds,
                         .memory_limit = given.memory_bytes,
                         .node_limit = given.nodes,
                         .tree = tree_,
                         .readings = pieces_.readings};
    lab::require_valid(experiment_);
  }

  void run_into_file() {
    using enum RunFile::IfExists;
    RunFile file(csv_, resume_ ? resume : force_ ? replace : refuse);
    std::uint64_t saved = 0;
    file.read_saved([&](const lab::Run& run) {
      // A seed that was drawn need not be typed again.
      deal_.seed = experiment_.setup.seed = deal_.seed.value_or(run.setup.seed);
      lab::require_part_of(experiment_, run);
      if (results_.add(run)) ++saved;
      if (run.version != version() && warnings_.empty()) {
        warnings_.push_back(
            fmt::format("some runs are from catmouse {}, whose counts may differ", run.version));
      }
    });
    if (saved > 0) report_note(fmt::format("Resuming after {}.", counted(saved, "saved run")));
    experiment_.setup.seed = deal_.seed_or_draw();
    try {
      file.start(experiment_.setup);
      lab::run_experiment(experiment_, limits_.limits(), results_,
                          [&](const lab::Run& run) { file.append(run); });
      file.finish();
    } catch (const InputError&) {
      throw;
    } catch (const std::exception&) {
      report_note(fmt::format("To complete {}, run this again with --resume.", csv_));
      throw;
    }
  }

  lab::Experiment experiment_;
  lab::HuntRecipe pieces_;
  Settings settings_;
  DealFlags deal_{.count = lab::Setup{}.count};
  bool tree_ = false;
  std::string csv_;
  bool resume_ = false;
  bool force_ = false;
  LimitFlags limits_;
  lab::Results results_;
  std::vector<std::string> warnings_;
};

class HuntReport : public ResultsCommand {
 public:
  About about() const override {
    return {"hunt", "report", "Merge saved runs into tables and charts",
            "catmouse hunt report shard-*.csv --html report.html"};
  }

  void declare(Arguments& arguments) override {
    arguments.positional("[CSV...]", "Files that 'hunt compare --csv' saved; - is standard input",
                         files_);
    declare_outputs(arguments);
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
    require_writable_page();
    lab::MergedRuns merged;
    for (const std::string& path : files_) {
      InputFile file(path);
      formats::RunReader reader(file.source(), file.name(), pass_on_warning);
      while (const std::optional<lab::Run> run = reader.next()) {
        if (is_wanted(*run)) merged.add(*run, reader.place());
      }
    }
    if (merged.results().by_setup().empty()) {
      throw InputError(wanted_.empty() ? "there are no runs to report"
                                       : "there are no runs with " + to_text(wanted_));
    }
    return show(merged.results(), merged.warnings());
  }

 private:
  bool is_wanted(const lab::Run& run) const {
    hunt::Game rules{.mouse_speed = run.combination.mouse_speed, .readings = run.setup.readings};
    const hunt::Game saved = rules;
    hunt::settings().apply(wanted_, rules);
    return rules == saved;
  }

  std::vector<std::string> files_;
  Settings wanted_;
};

}  // namespace

std::unique_ptr<Command> hunt_compare_command() { return std::make_unique<HuntCompare>(); }
std::unique_ptr<Command> hunt_report_command() { return std::make_unique<HuntReport>(); }

}  // namespace catmouse::cli
