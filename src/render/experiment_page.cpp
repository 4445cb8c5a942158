#include "render/experiment_page.hpp"

#include <fmt/format.h>

#include <array>

#include "render/experiment_chart.hpp"
#include "render/experiment_tables.hpp"
#include "render/markup.hpp"

namespace catmouse::render {
namespace {

constexpr std::array measures{
    Measure{"Nodes expanded", &lab::Tally::expanded},
    Measure{"Nodes generated", &lab::Tally::generated},
    Measure{"Time in milliseconds", &lab::Tally::seconds, 1e-3},
    Measure{"Moves in a winning plan", &lab::Tally::moves},
    Measure{"Cheese eaten in a winning plan", &lab::Tally::cheese_eaten},
};

constexpr std::string_view page_start = R"(<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>catmouse: hunt searches compared</title>
<style>
body { font: 15px/1.45 system-ui, sans-serif; color: #222; background: #fff;
       max-width: 960px; margin: 2em auto; padding: 0 1em; }
h2 { font-size: 1.15em; margin-top: 2em; }
figure { margin: 1.5em 0; overflow-x: auto; break-inside: avoid; }
svg { width: 100%; min-width: 640px; height: auto; }
table { border-collapse: collapse; width: 100%; font-size: 13px; font-variant-numeric: tabular-nums; }
caption { text-align: left; font-weight: bold; font-size: 14px; padding: 0.3em 0; }
th, td { text-align: right; padding: 0.25em 0.6em; white-space: nowrap; }
th:first-child { text-align: left; }
thead th { border-bottom: 1px solid #888; }
tbody tr:nth-child(odd) { background: #eef1f4; }
.warning { background: #fff3cd; padding: 0.5em 1em; }
</style>
</head>
<body>
<h1>Hunt searches compared</h1>
)";

std::string to_html(const ResultsTable& table) {
  std::string html =
      fmt::format("<figure><table><caption>{}</caption>\n<thead><tr>", escape_markup(table.title));
  for (const std::string& heading : table.rows.front()) {
    html += fmt::format("<th scope=\"col\">{}</th>", escape_markup(heading));
  }
  html += "</tr></thead>\n<tbody>\n";
  for (const auto& row : std::span(table.rows).subspan(1)) {
    html += fmt::format("<tr><th scope=\"row\">{}</th>", escape_markup(row.front()));
    for (const std::string& cell : std::span(row).subspan(1)) {
      html += fmt::format("<td>{}</td>", escape_markup(cell));
    }
    html += "</tr>\n";
  }
  return html + "</tbody></table></figure>\n";
}

}  // namespace

std::string experiment_page(const lab::Results& results, std::span<const std::string> warnings) {
  std::string html(page_start);
  for (const std::string& warning : warnings) {
    html += fmt::format("<p class=\"warning\">Warning: {}.</p>\n", escape_markup(warning));
  }
  html += fmt::format("<p>{}</p>\n", table_notes);
  for (const auto& [setup, tallies] : results.by_setup()) {
    html += fmt::format("<h2>{}</h2>\n", escape_markup(describe(setup)));
    for (const Measure& measure : measures) {
      html += fmt::format("<figure>\n{}</figure>\n", draw_chart(tallies, measure));
    }
    for (const ResultsTable& table : tables_of(tallies)) html += to_html(table);
  }
  return html + "</body>\n</html>\n";
}

}  // namespace catmouse::render
