#include "formats/runs/run_csv.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <span>

#include "core/text.hpp"
#include "formats/text/csv.hpp"
#include "hunt/settings.hpp"

namespace catmouse::formats {
namespace {

template <typename Value>
std::string or_empty(const std::optional<Value>& value) {
  return value ? fmt::to_string(*value) : "";
}

bool has_readings(const lab::Setup& setup) { return setup.readings != hunt::Readings(); }

}  // namespace

std::string run_csv_header(const lab::Setup& setup) {
  const std::size_t count = run_columns.size() - (has_readings(setup) ? 0 : 1);
  return fmt::format("{}\n", fmt::join(std::span(run_columns).first(count), ","));
}

bool starts_run_csv_header(std::string_view text) {
  return fmt::to_string(fmt::join(run_columns, ",")).starts_with(text);
}

std::string to_csv_row(const lab::Run& run) {
  const lab::Setup& setup = run.setup;
  const auto& [size, mouse_speed, search] = run.combination;
  const std::string board =
      fmt::format("{},{},{},{},{},{},{},{}", to_text(size), setup.cats, setup.mice, setup.cheeses,
                  mouse_speed, setup.seed, setup.count, run.board);
  const std::string cost =
      run.cost ? fmt::format("{},{}", run.cost->moves, run.cost->cheese_eaten) : ",";
  const std::string result =
      fmt::format("{},{},{},{},{},{:.9f}", outcome_names.at(static_cast<std::size_t>(run.outcome)),
                  cost, or_empty(run.optimal), run.expanded, run.generated, run.seconds);
  // Always in quotes, so that a row cut short cannot pass for one with fewer readings.
  const std::string readings =
      has_readings(setup) ? fmt::format(",\"{}\"", hunt::spell_readings(setup.readings)) : "";
  return fmt::format("{},{},{},{},{},{},{},{}{}\n", board, search, result,
                     or_empty(setup.time_limit), or_empty(setup.memory_limit),
                     or_empty(setup.node_limit), setup.tree, csv_cell(run.version), readings);
}

}  // namespace catmouse::formats
