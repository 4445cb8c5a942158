#include "pursuit/small/quick.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>
#include <utility>

#include "core/machine.hpp"
#include "pursuit/move_lists.hpp"
#include "pursuit/rules.hpp"
#include "pursuit/shortcuts.hpp"

namespace catmouse::pursuit {
namespace {

/// Enough for 3 cats on 64 places, and 4 on 32. Past it the general table is as quick.
constexpr std::uint64_t largest_sheet_table = 1'100'000;
/// Past this it is quicker to cut a board into its parts.
constexpr std::uint64_t largest_uncut_table = 16'000;

/// The most cats, up to `most`, whose table is no larger than that.
int cats_within(std::uint64_t bytes, int places, int least, int most) {
  int cats = least - 1;
  while (cats < most && sheet_table_bytes(places, cats + 1) <= bytes) ++cats;
  return cats;
}

bool is_one_part(const SmallBoard& board) {
  Word part = 1;
  for (Word before = 0; part != before;) {
    before = part;
    for (int place = 0; place < board.places(); ++place) {
      const Word joined = bit_of(place) | board.cat_steps[place] | board.mouse_sources[place];
      if ((joined & part) != 0) part |= joined;
    }
  }
  return part == board.everywhere();
}

/// Whether both sides have the same two-way moves.
bool is_undirected(const SmallBoard& board) {
  if (board.cat_steps.data() == board.mouse_sources.data()) return true;
  for (int from = 0; from < board.places(); ++from) {
    bool returns = board.cat_steps[from] == board.mouse_sources[from];
    for_each_bit(board.cat_steps[from],
                 [&](int to) { returns = returns && contains(&board.cat_steps[to], from); });
    if (!returns) return false;
  }
  return true;
}

/// Saves looking for a dominating pair in a sparse graph.
bool could_have_dominating_pair(const SmallBoard& board, Word core) {
  const int size = std::popcount(core);
  return std::ranges::any_of(board.cat_steps,
                             [&](Word steps) { return 2 * (std::popcount(steps) + 1) >= size; });
}

/// For a core with no dominating pair. Guard posts are slower than sheets for one part.
std::optional<QuickAnswer> sum_over_parts(const SmallBoard& board, Word core) {
  if (is_one_part(board)) return std::nullopt;
  const std::optional<int> cats = SmallGraph(board.cat_steps).number_of_core(core);
  if (!cats) return std::nullopt;
  int ones = 0;
  for_each_bit(core, [&](int place) {
    if ((board.cat_steps[place] & core & ~bit_of(place)) == 0) ++ones;
  });
  if (ones == *cats) return QuickAnswer{.cats = *cats, .sum = Sum::of_ones};
  return QuickAnswer{.cats = *cats, .sum = ones == 0 ? Sum::of_twos : Sum::of_both};
}

/// With a cat on every place, and any others on the first.
Capture capture_at_once(int places, int cats) {
  Capture capture{std::vector(cats, 0), 0};
  std::iota(capture.start.end() - places, capture.start.end(), 0);
  return capture;
}

Capture capture_of(const SheetWin& win) {
  Capture capture{{win.start.begin(), win.start.begin() + win.cats}, win.rounds};
  std::ranges::sort(capture.start);
  return capture;
}

/// `index_of` numbers the places from 0.
std::optional<QuickAnswer> answer_among(const Arena& arena, std::span<const int> places,
                                        QuickSolver solver, auto index_of) {
  std::array<Word, word_bits> cat_steps{};
  std::array<Word, word_bits> mouse_sources{};
  const bool is_undirected_graph =
      std::holds_alternative<Graph>(arena.board) && !std::get<Graph>(arena.board).one_way_edge();
  for (int from = 0; from < std::ssize(places); ++from) {
    for_each_neighbour(arena.board, arena.cat_moves, places[from],
                       [&](int to) { cat_steps[from] |= bit_of(index_of(to)); });
    if (is_undirected_graph) continue;
    for_each_neighbour(arena.board, arena.mouse_moves, places[from],
                       [&](int to) { mouse_sources[index_of(to)] |= bit_of(from); });
  }
  const auto& sources = is_undirected_graph ? cat_steps : mouse_sources;
  auto answer = solver.answer({{cat_steps.data(), places.size()}, {sources.data(), places.size()}});
  if (!answer) return answer;
  for (int& place : answer->capture.start) place = places[place];
  return answer;
}

}  // namespace

Why why_of(const QuickAnswer& answer) {
  if (answer.sum == Sum::none) return why_of(answer.lower, answer.upper);
  if (answer.sum == Sum::of_ones) return why_of_parts({Lower::one_cat}, {Upper::corners});
  if (answer.sum == Sum::of_twos) return why_of_parts({Lower::corners}, {Upper::guards});
  return why_of_parts({Lower::one_cat, Lower::corners}, {Upper::corners, Upper::guards});
}

QuickSolver::QuickSolver(SmallRules rules, NumberQuestion question, const Limits& limits)
    : rules_(rules),
      question_(question),
      wants_number_alone_(uses_cores() && !question.cats && !question.rounds),
      most_table_bytes_(std::min(largest_sheet_table, memory_limit(limits) / 3)) {}

std::optional<QuickAnswer> QuickSolver::answer(const SmallBoard& board) {
  if (!uses_cores() || !is_undirected(board)) return search(board, Lower::one_cat);
  const SmallGraph graph(board.cat_steps);
  const Word core = graph.without_corners(board.everywhere());
  const bool has_pair = could_have_dominating_pair(board, core) && graph.has_dominating_pair(core);
  return finish(board, core, has_pair);
}

std::optional<QuickAnswer> QuickSolver::answer_slowly(const TinyGraph& graph, Core core) {
  std::array<Word, max_tiny_vertices> words;
  std::ranges::transform(graph.rows, words.begin(),
                         [&](Word row) { return row & (bit_of(graph.vertices) - 1); });
  const std::span rows(words.data(), graph.vertices);
  const SmallBoard board{rows, rows};
  if (!uses_cores()) return search(board, Lower::one_cat);
  return finish(board, core.vertices, core.has_dominating_pair);
}

std::optional<QuickAnswer> QuickSolver::finish(const SmallBoard& board, Word core, bool has_pair) {
  auto answer = has_pair ? by_dominating_pair(core) : sum_over_parts(board, core);
  if (!answer) return search(board, Lower::corners);
  if (const auto cats = question_.cats) {
    if (*cats < 1 || *cats > max_cats) return std::nullopt;
    answer->caught = *cats >= answer->cats;
    answer->cats = *cats;
  }
  if (!answer->caught || !question_.rounds) return answer;
  auto timed = try_counts(board, answer->cats, answer->cats);
  if (!timed) return std::nullopt;
  answer->capture = std::move(timed->capture);
  return answer;
}

std::optional<QuickAnswer> QuickSolver::search(const SmallBoard& board, Lower known) {
  const int least = known == Lower::corners ? 2 : 1;
  if (!question_.cats) {
    auto answer = try_counts(board, least, max_cats);
    if (!answer || !answer->caught) return std::nullopt;
    if (answer->cats == least) answer->lower = known;
    return answer;
  }
  const int cats = *question_.cats;
  if (cats < 1 || cats > max_cats) return std::nullopt;
  if (cats < least) return QuickAnswer{.cats = cats, .caught = false};
  // Fewer cats have a far smaller table, and one more never harms them.
  auto answer = try_counts(board, question_.rounds ? cats : least, cats);
  if (answer) answer->cats = cats;
  return answer;
}

std::optional<QuickAnswer> QuickSolver::try_counts(const SmallBoard& board, int least, int most) {
  const int places = board.places();
  const int most_searched = std::min({most, max_cats, places - 1});
  const bool is_sum_of_parts = !rules_.lazy || rules_.cat_pass;
  for (const std::uint64_t bytes : {largest_uncut_table, largest_sheet_table}) {
    const int last = cats_within(std::min(bytes, most_table_bytes_), places, least, most_searched);
    if (last < least) continue;
    if (bytes > largest_uncut_table && is_sum_of_parts && !is_one_part(board)) break;
    if (const auto win = search_sheets({board, rules_, least, last, question_.rounds}, scratch_)) {
      return QuickAnswer{.cats = win->cats,
                         .capture = question_.rounds ? capture_of(*win) : Capture()};
    }
    least = last + 1;
  }
  if (least > most) return QuickAnswer{.cats = most, .caught = false};
  if (least < places || least > max_cats) return std::nullopt;
  return QuickAnswer{.cats = least,
                     .upper = Upper::every_place,
                     .capture = question_.rounds ? capture_at_once(places, least) : Capture()};
}

std::optional<QuickAnswer> quick_answer(const Arena& arena, NumberQuestion question,
                                        const Limits& limits) {
  std::array<int, word_bits> places{};
  std::size_t count = 0;
  const int limit = place_limit(arena.board);
  for (int place = 0; place < limit; ++place) {
    if (!is_place(arena.board, place)) continue;
    if (count == places.size()) return std::nullopt;
    places[count++] = place;
  }
  return quick_answer(arena, {places.data(), count}, question, limits);
}

std::optional<QuickAnswer> quick_answer(const Arena& arena, std::span<const int> places,
                                        NumberQuestion question, const Limits& limits) {
  if (places.empty() || places.size() > word_bits) return std::nullopt;
  const QuickSolver solver(SmallRules::of(arena), question, limits);
  if (places.back() + 1 == std::ssize(places)) {
    return answer_among(arena, places, solver, [](int place) { return place; });
  }
  return answer_among(arena, places, solver, [&](int place) { return index_among(places, place); });
}

}  // namespace catmouse::pursuit
