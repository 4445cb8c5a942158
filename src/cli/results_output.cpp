#include "cli/results_output.hpp"

#include "cli/console.hpp"
#include "cli/output_file.hpp"
#include "formats/runs/experiment_json.hpp"
#include "render/experiment_page.hpp"
#include "render/experiment_tables.hpp"

namespace catmouse::cli {

void ResultsOutput::declare(Arguments& arguments) {
  arguments.flag("--json", "Print one JSON object for each size, speed and search", json_);
  arguments.path("--html", "FILE.html", "Save a page of tables and charts", html_);
}

void ResultsOutput::require_possible() const {
  if (!html_.empty()) require_writable(html_);
}

void ResultsOutput::write(const lab::Results& results,
                          std::span<const std::string> warnings) const {
  for (const std::string& warning : warnings) report_warning(warning);
  print(json_ ? formats::to_json_lines(results) : render::describe(results));
  if (!html_.empty()) save_file(html_, render::experiment_page(results, warnings));
}

}  // namespace catmouse::cli
