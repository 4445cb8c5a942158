// Any bytes give runs that can be written back and reported, or an InputError.

#include "formats/runs/run_reader.hpp"
#include "render/experiment_page.hpp"
#include "render/experiment_tables.hpp"
#include "support.hpp"

namespace catmouse::fuzz {
namespace {

void ignore(const formats::Warning& /*warning*/) {}

lab::Results read_all(std::string_view text) {
  lab::Results results;
  formats::RunReader reader(testing::trickle(text, 19), "input", ignore);
  while (true) {
    std::optional<lab::Run> run;
    try {
      run = reader.next();
    } catch (const InputError& error) {
      require_readable(error);
    }
    if (!run) return results;
    results.add(*run);
    const std::string row = formats::to_csv_row(*run);
    const std::string file = formats::run_csv_header(run->setup) + row;
    const auto again = formats::RunReader(formats::bytes_of(file), "saved", ignore).next();
    require(again && again->setup == run->setup && again->board == run->board, "a run reads back");
  }
}

}  // namespace
}  // namespace catmouse::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace catmouse;
  const lab::Results results = fuzz::read_all(fuzz::text_of(data, size));
  if (results.by_setup().empty()) return 0;
  fuzz::require(!render::describe(results).empty(), "runs make a table");
  const std::string page = render::experiment_page(results, {});
  fuzz::require(page.find("<script") == std::string::npos, "text stays text");
  fuzz::require(page.find("\"nan") == std::string::npos && page.find("\"-nan") == std::string::npos,
                "a chart's coordinates are numbers");
  return 0;
}
