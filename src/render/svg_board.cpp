#include "render/svg_board.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <vector>

#include "render/markup.hpp"

namespace catmouse::render {
namespace {

/// Each figure is drawn around 0,0 in a square of side 100.
constexpr std::string_view figures = R"svg(<defs>
<g id="mouse" fill="#0072b2" stroke="#fff" stroke-width="3">
<circle cx="-24" cy="-20" r="18"/><circle cx="24" cy="-20" r="18"/>
<path d="M-27 0a27 24 0 0 1 54 0q0 16-27 38q-27-22-27-38z"/>
<g fill="#fff" stroke="none"><circle cx="-10" cy="2" r="4"/><circle cx="10" cy="2" r="4"/>
<circle cy="25" r="4"/></g></g>
<g id="cat"><path d="M-34-38l22 16h24l22-16l3 40a37 34 0 0 1-74 0z" fill="#d55e00" stroke="#fff"
 stroke-width="3" stroke-linejoin="round"/>
<g fill="#fff"><ellipse cx="-14" rx="5" ry="7"/><ellipse cx="14" rx="5" ry="7"/>
<path d="M-6 13h12l-6 8z"/></g>
<path d="M-14 16l-16-2M-13 21l-13 4M14 16l16-2M13 21l13 4" stroke="#fff" stroke-width="2"/></g>
<g id="food" stroke="#8a6500" stroke-width="3" stroke-linejoin="round">
<path d="M-38-2l50-28q20 6 26 22v36h-76z" fill="#ffd84d"/><path d="M-38-2l76-6" fill="none"/>
<g fill="#d9a400" stroke="none"><circle cx="-18" cy="13" r="6"/><circle cx="6" cy="8" r="5"/>
<circle cx="23" cy="17" r="5"/></g></g>
<g id="eaten" opacity=".3"><use href="#food"/></g>
<circle id="capture" r="46" fill="none" stroke="#1f2430" stroke-width="8"/>
</defs>
)svg";

std::string_view colour_of(Side side) { return side == Side::mouse ? "#0072b2" : "#d55e00"; }

/// The two sides keep to opposite corners of a cell, so that shared routes both show.
double centre(int coordinate, Side side) {
  return coordinate + (side == Side::mouse ? 0.36 : 0.64);
}

std::vector<std::string_view> wrapped(std::string_view text, std::size_t width) {
  std::vector<std::string_view> lines;
  while (text.size() > width) {
    const std::size_t space = text.rfind(' ', width);
    if (space == std::string_view::npos) break;
    lines.push_back(text.substr(0, space));
    text.remove_prefix(space + 1);
  }
  lines.push_back(text);
  return lines;
}

}  // namespace

SvgBoard::SvgBoard(const Grid& grid) : size_(grid.size()) {
  body_ =
      fmt::format("<rect width=\"{}\" height=\"{}\" fill=\"#f4f1ea\"/>\n", size_.cols, size_.rows);
  paint("#454b59", [&](Cell cell) { return !grid.is_floor(cell); });
  if (is_detailed()) add_coordinates();
}

void SvgBoard::paint(std::string_view colour, const std::function<bool(Cell)>& chosen) {
  // One rectangle for each run in a row.
  std::string path;
  for (int row = 0; row < size_.rows; ++row) {
    for (int col = 0; col < size_.cols; ++col) {
      const int first = col;
      while (col < size_.cols && chosen({row, col})) ++col;
      if (col > first) path += fmt::format("M{0} {1}H{2}v1H{0}z", first, row, col);
    }
  }
  body_ += fmt::format("<path d=\"{}\" fill=\"{}\"/>\n", path, colour);
}

void SvgBoard::add_edge(Cell from, Cell to, bool one_way) {
  const double rows = to.row - from.row;
  const double cols = to.col - from.col;
  const double length = std::hypot(rows, cols);
  // It bends a little, so that it does not pass for two edges of a vertex that lies on its way.
  std::string path = fmt::format("M0 0Q{:.2f} {:.2f} {:.2f} 0", length / 2, length / 8, length);
  // A loop is a ring that shows from under its vertex, clear of the name above.
  if (from == to) path = "M.12 .12a.12 .12 0 1 0 .3 .3a.12 .12 0 1 0 -.3 -.3";
  if (one_way) path += fmt::format("M{:.2f} -.02l.3 .1l-.22 .22", length - 0.7);
  body_ += fmt::format(R"svg(<path d="{}" transform="translate({}.5 {}.5) rotate({:.1f})")svg"
                       R"( fill="none" stroke="#9a958a" stroke-width=".04"/>)"
                       "\n",
                       path, from.col, from.row, std::atan2(rows, cols) * 180 / std::numbers::pi);
}

void SvgBoard::add_vertex(Cell cell, std::string_view name) {
  body_ += fmt::format(R"svg(<g transform="translate({}.5 {}.5) scale(.01)">)svg"
                       R"(<circle r="38" fill="#f4f1ea" stroke="#9a958a" stroke-width="4"/>)"
                       R"(<text y="-48" font-size="{}" fill="#1f2430" stroke="#fff")"
                       R"( stroke-width="8" paint-order="stroke">{}</text></g>)"
                       "\n",
                       cell.col, cell.row, std::max(size_.rows, size_.cols) > 16 ? 40 : 26,
                       escape_markup(name));
}

void SvgBoard::add_coordinates() {
  std::string lines;
  for (int row = 0; row <= size_.rows; ++row) lines += fmt::format("M0 {}H{}", row, size_.cols);
  for (int col = 0; col <= size_.cols; ++col) lines += fmt::format("M{} 0V{}", col, size_.rows);
  body_ += fmt::format(R"(<path d="{}" stroke="#c9c4b8" stroke-width=".02"/>)", lines);
  // Text is set large and scaled down, because renderers round very small font sizes.
  body_ += fmt::format(R"svg(<g transform="scale(.01)" font-size="{}" fill="#5d6470">)svg",
                       std::max(size_.rows, size_.cols) > 16 ? 48 : 26);
  for (int row = 0; row < size_.rows; ++row) {
    body_ +=
        fmt::format(R"(<text x="-15" y="{}" text-anchor="end">{}</text>)", row * 100 + 62, row);
  }
  for (int col = 0; col < size_.cols; ++col) {
    body_ += fmt::format(R"(<text x="{}" y="-15">{}</text>)", col * 100 + 50, col);
  }
  body_ += "</g>\n";
}

bool SvgBoard::is_detailed() const { return std::max(size_.rows, size_.cols) <= 64; }

double SvgBoard::magnification() const {
  return std::max(1.0, std::max(size_.rows, size_.cols) / 36.0);
}

void SvgBoard::add_route(std::span<const Cell> cells, Side side) {
  std::string points;
  for (const Cell cell : cells) {
    points += fmt::format("{:.2f},{:.2f} ", centre(cell.col, side), centre(cell.row, side));
  }
  const double width = 0.08 * magnification();
  const std::string dashes = fmt::format("{:.2f} {:.2f}", 2 * width, 2 * width);
  body_ += fmt::format(R"(<polyline points="{}" fill="none" stroke="{}" stroke-width="{:.2f}")"
                       R"( stroke-dasharray="{}" stroke-linecap="round" stroke-linejoin="round"/>)"
                       "\n",
                       points, colour_of(side), width, side == Side::cat ? dashes : "none");
}

void SvgBoard::add_stop(Cell cell, Side side, int number) {
  if (!is_detailed()) return;
  body_ += fmt::format(R"svg(<g transform="translate({:.2f} {:.2f}) scale(.01)">)svg"
                       R"(<circle r="21" fill="{}" stroke="#fff" stroke-width="2"/>)"
                       R"(<text y="8" font-size="{}" font-weight="bold" fill="#fff">{}</text></g>)"
                       "\n",
                       centre(cell.col, side), centre(cell.row, side), colour_of(side),
                       number < 100 ? 23 : 16, number);
}

void SvgBoard::add_figure(Cell cell, Figure figure) {
  constexpr std::array names{"mouse", "cat", "food", "eaten", "capture"};
  body_ += fmt::format(R"svg(<use href="#{}" transform="translate({}.5 {}.5) scale({:.4f})"/>)svg"
                       "\n",
                       names.at(static_cast<std::size_t>(figure)), cell.col, cell.row,
                       magnification() / 100);
}

void SvgBoard::add_names(std::span<const Cell> pieces, Side side) {
  if (pieces.size() < 2) return;
  for (std::size_t piece = 0; piece < pieces.size(); ++piece) {
    const Cell cell = pieces[piece];
    const auto before = std::ranges::count(pieces.first(piece), cell);
    body_ += fmt::format(
        R"svg(<text transform="translate({}.5 {}.5) scale({:.4f})" x="-22" y="{}" font-size="26")svg"
        R"( font-weight="bold" stroke="#fff" stroke-width="7" paint-order="stroke">{}{}</text>)"
        "\n",
        cell.col, cell.row, magnification() / 100, 45 - 24 * before, side == Side::cat ? 'C' : 'M',
        piece + 1);
  }
}

std::string SvgBoard::finish(std::string_view caption) const {
  constexpr int margin = 36;
  constexpr int line_height = 22;
  constexpr int character_width = 9;
  const double cell = std::min(64.0, 1024.0 / std::max(size_.rows, size_.cols));
  const int width = std::max(480, static_cast<int>(cell * size_.cols)) + 2 * margin;
  int bottom = static_cast<int>(cell * size_.rows) + margin + line_height / 2;
  std::string text;
  for (const std::string_view line : wrapped(caption, (width - 2 * margin) / character_width)) {
    bottom += line_height;
    text += fmt::format(R"(<text x="{}" y="{}">{}</text>)", margin, bottom, escape_markup(line));
  }
  return fmt::format(
      R"svg(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}"
 font-family="sans-serif" role="img"><title>{2}</title>
{3}<rect width="{0}" height="{1}" fill="#fff"/>
<g transform="translate({4} {4}) scale({5:.4f})" text-anchor="middle">
{6}</g>
<g font-size="16" fill="#1f2430">{7}</g>
</svg>
)svg",
      width, bottom + line_height, escape_markup(caption), figures, margin, cell, body_, text);
}

}  // namespace catmouse::render
