#include "formats/runs/run_csv.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/text.hpp"
#include "formats/text/csv_writer.hpp"

namespace catmouse::formats {
namespace {

template <typename Value>
std::string or_empty(const std::optional<Value>& value) {
  return value ? fmt::to_string(*value) : "";
}

}  // namespace

std::string run_csv_header() { return fmt::format("{}\n", fmt::join(run_columns, ",")); }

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
  return fmt::format("{},{},{},{},{},{},{},{}\n", board, search, result, or_empty(setup.time_limit),
                     or_empty(setup.memory_limit), or_empty(setup.node_limit), setup.tree,
                     csv_cell(run.version));
}

}  // namespace catmouse::formats
