#include "formats/plans/plan_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "formats/text/words.hpp"

namespace catmouse::formats {
namespace {

/// How surely a line's cells are the plan. The surest lines that have any moves are taken.
enum class Likelihood : std::uint8_t {
  stated,      ///< Its label names the cats' moves.
  unlabelled,  ///< Nothing says what it is.
  last_hope,   ///< It is below a label such as "Cheese: 1,9", which may have been meant to end
               ///< there.
  never,
};

struct ListedLine {
  NumberedLine source;
  PlanLine read;
  Likelihood likelihood = Likelihood::never;
};

/// `cover` is the line's own label, or else the last one above it.
Likelihood likelihood_of(const PlanLine& line, Label cover) {
  if (!line.has_cells() || cover == Label::mouse_moves) return Likelihood::never;
  if (cover == Label::cat_moves) return Likelihood::stated;
  if (line.is_numbered_move && line.label != Label::places) return Likelihood::stated;
  if (cover != Label::places) return Likelihood::unlabelled;
  return line.label == Label::none ? Likelihood::last_hope : Likelihood::never;
}

std::vector<ListedLine> read_lines(std::string_view text) {
  std::vector<ListedLine> lines;
  Label cover = Label::none;
  for (const NumberedLine& line : lines_of(text)) {
    PlanLine read = read_plan_line(line.text);
    if (read.label != Label::none) cover = read.label;
    const Likelihood likelihood = likelihood_of(read, cover);
    const bool matters = read.has_cells() || read.is_claim || read.is_prose;
    if (matters) lines.push_back({line, std::move(read), likelihood});
  }
  return lines;
}

/// Whether every line is a move's number, counting up from 0 or 1, and then whole cells.
bool has_number_column(std::span<const ListedLine* const> lines) {
  if (lines.size() < 2 || lines.front()->read.parts.empty()) return false;
  int expected = lines.front()->read.parts.front().number == 0 ? 0 : 1;
  return std::ranges::all_of(lines, [&](const ListedLine* line) {
    const std::vector<CellPart>& parts = line->read.parts;
    return parts.size() % 2 == 1 && parts.size() > 1 && parts[0].number == expected++;
  });
}

std::vector<WrittenCell> cells_of(const ListedLine& line, std::size_t first_part) {
  const auto refuse = [&](const std::string& cause) {
    return InputError(cause, {.line = line.source.number});
  };
  const std::vector<CellPart>& parts = line.read.parts;
  if (!line.read.stray.empty()) {
    throw refuse(
        fmt::format("expected cells such as 5,4 or (5, 4), but found {}", shown(line.read.stray)));
  }
  if ((parts.size() - first_part) % 2 != 0) {
    throw refuse(
        fmt::format("a cell is two numbers, such as 5,4, but this line has {}", parts.size()));
  }
  std::vector<WrittenCell> cells;
  for (std::size_t index = first_part; index < parts.size(); index += 2) {
    const std::optional<WrittenCell> cell = cell_of(parts[index], parts[index + 1]);
    if (!cell) throw refuse("a cell with named parts needs one row and one column");
    cells.push_back(*cell);
  }
  return cells;
}

/// Whether a line starts from where the last one ended, as in "(5,4) -> (4,6)". Cats that have no
/// leap repeat their cells too, but then never leave them.
bool restates_last_move(std::span<const WrittenCell> earlier, std::span<const WrittenCell> line,
                        std::size_t cat_count) {
  const auto same = [](std::span<const WrittenCell> left, std::span<const WrittenCell> right) {
    return std::ranges::equal(left, right, {}, &WrittenCell::numbers, &WrittenCell::numbers);
  };
  return earlier.size() >= cat_count && line.size() >= 2 * cat_count &&
         same(earlier.last(cat_count), line.first(cat_count)) &&
         !same(line.first(cat_count), line.subspan(cat_count, cat_count));
}

std::vector<WrittenCell> cells_of(std::span<const ListedLine> all, Likelihood likelihood,
                                  std::size_t cat_count) {
  std::vector<const ListedLine*> lines;
  for (const ListedLine& line : all) {
    if (line.likelihood == likelihood) lines.push_back(&line);
  }
  const std::size_t first_part = has_number_column(lines) ? 1 : 0;
  std::vector<WrittenCell> cells;
  for (const ListedLine* line : lines) {
    const std::vector<WrittenCell> own = cells_of(*line, first_part);
    if (line->read.names_one_cat && cat_count > 1 && own.size() > 1) {
      throw InputError(
          "this is one cat's route; list the moves in order, each with every cat's cell",
          {.line = line->source.number});
    }
    const std::size_t repeated = restates_last_move(cells, own, cat_count) ? cat_count : 0;
    cells.insert(cells.end(), own.begin() + static_cast<std::ptrdiff_t>(repeated), own.end());
  }
  return cells;
}

void warn_of_skipped(std::span<const ListedLine> lines, std::optional<Likelihood> taken,
                     const WarningSink& warn) {
  for (const auto& [source, read, likelihood] : lines) {
    const bool is_expected = read.label == (read.is_prose ? Label::cat_moves : Label::start);
    if (likelihood == taken || is_expected || (read.is_claim && !taken)) continue;
    warn({{.line = source.number},
          fmt::format("skipped {}, which {}", shown(trimmed(source.text)),
                      read.has_cells() ? "is not labelled as the cats' moves" : "has no move")});
  }
}

/// Whether it starts as `hunt solve` does for people when it has proved a loss.
bool is_own_loss(std::string_view text) {
  text = trimmed(text, " \t\n");
  return text.starts_with("The mouse wins: no plan") || text.starts_with("The mice win: no plan");
}

}  // namespace

std::optional<WrittenCell> cell_of(CellPart first, CellPart second) {
  if (!first.axis && !second.axis) return WrittenCell{{first.number, second.number}};
  if (!first.axis || !second.axis || first.axis == second.axis) return std::nullopt;
  if (first.axis == Axis::column) std::swap(first, second);
  return WrittenCell{{first.number, second.number}, true};
}

void add_move(hunt::Answer& answer, std::span<const WrittenCell> cells) {
  std::vector<Cell>& move = answer.plan->emplace_back();
  for (const auto& [numbers, is_named] : cells) {
    move.push_back(hunt::reread(numbers, {.xy = is_named && answer.notation.xy}, answer.notation));
    answer.names_parts |= is_named;
  }
}

hunt::Answer deal_out(std::span<const WrittenCell> cells, std::size_t cat_count,
                      hunt::Notation notation) {
  hunt::Answer answer{hunt::Plan(), notation};
  for (std::size_t start = 0; start < cells.size(); start += cat_count) {
    add_move(answer, cells.subspan(start, std::min(cat_count, cells.size() - start)));
  }
  return answer;
}

hunt::Answer read_listed_answer(std::string_view text, const hunt::Game& game,
                                hunt::Notation notation, const WarningSink& warn) {
  if (is_own_loss(text)) return {};
  const std::vector<ListedLine> lines = read_lines(text);
  const bool has_claim =
      std::ranges::any_of(lines, [](const ListedLine& line) { return line.read.is_claim; });
  std::optional<Likelihood> taken;
  hunt::Answer answer;
  for (const auto likelihood :
       {Likelihood::stated, Likelihood::unlabelled, Likelihood::last_hope}) {
    if (has_claim && likelihood == Likelihood::last_hope) break;
    const std::vector<WrittenCell> cells = cells_of(lines, likelihood, game.cats.size());
    if (cells.empty()) continue;
    answer = deal_out(cells, game.cats.size(), notation);
    taken = likelihood;
    // The starting cells alone may be only an echo of the board.
    if (answer.plan != hunt::Plan{game.cats}) break;
  }
  if (has_claim && (!taken || answer.plan == hunt::Plan{game.cats})) {
    answer = {};
    taken.reset();
  }
  warn_of_skipped(lines, taken, warn);
  if (taken || has_claim) return answer;
  throw InputError("there is no plan here: expected cells such as 5,4, or 'none'");
}

}  // namespace catmouse::formats
