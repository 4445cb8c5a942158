#include "formats/plans/plan_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <functional>
#include <iterator>
#include <optional>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "formats/plans/plan_line.hpp"

namespace catmouse::formats {
namespace {

using Listings = std::vector<std::reference_wrapper<Listing>>;

Listings kept_if(const Listings& all, auto is_kept) {
  Listings kept;
  std::ranges::copy_if(all, std::back_inserter(kept), is_kept);
  return kept;
}

std::string letters_of(const Listing& list) {
  std::string letters = lower_case(list.label);
  std::erase_if(letters, [](char letter) { return !is_letter(letter); });
  return letters;
}

bool begins(std::span<const Cell> cells, std::span<const Cell> start) {
  return cells.size() >= start.size() && std::ranges::equal(cells.first(start.size()), start);
}

bool may_be_plan(const Listing& list) { return list.owner <= Owner::other; }

/// "line 4" or "lines 1, 2, 3 and 20 more"
std::string name_lines(const Listings& lists) {
  std::vector<std::string> lines;
  for (const Listing& list : lists) lines.push_back(std::to_string(list.line));
  lines.erase(std::unique(lines.begin(), lines.end()), lines.end());
  if (lines.size() > 4) lines = {lines[0], lines[1], lines[2], grouped(lines.size() - 3) + " more"};
  return (lines.size() == 1 ? "line " : "lines ") + listed(lines);
}

/// "Cheese: 1,9" and "Mouse eats" may be meant to cover nothing.
Owner unsure(Owner owner) { return std::min(owner, Owner::below_prey); }

/// Words on their own cover the lines below if they end in a colon or name an owner.
void read_heading(const Listing& words, Listing& cover) {
  const bool has_colon = trimmed(words.label, " *_[({").ends_with(':');
  if (words.owner == Owner::other && !words.number) cover.title = words.label;
  if (!has_colon && (words.label.empty() || words.owner == Owner::other || words.number)) return;
  const Owner owner = has_colon || holds(words.label, "path") ? words.owner : unsure(words.owner);
  cover = {.label = words.label, .owner = owner, .title = cover.title};
}

/// A list with no label takes the one above. So does "Step 2" below a heading, whose line is 0.
void take_label(Listing& list, const Listing& above) {
  const bool is_step = list.number && is_any_word(letters_of(list), "move step turn");
  list.title = above.title;
  list.is_covered = !above.label.empty() && (list.label.empty() || (is_step && above.line == 0));
  if (!list.is_covered) return;
  list.owner = is_step ? unsure(above.owner) : above.owner;
  list.label = above.label;
}

/// "Expanded: 1,234" is a count where the board has no such cell.
bool is_count(const Listing& list, std::string_view line, Size size) {
  return list.owner != Owner::cat && list.cells.size() == 1 &&
         std::ranges::any_of(line, is_letter) &&
         std::max(list.cells[0].row, list.cells[0].col) > std::max({99, size.rows, size.cols});
}

/// What has cells, a flaw or a claim, each under its own label or the one that covers it.
std::vector<Listing> listings_of(std::span<const NumberedLine> lines, Size size,
                                 hunt::Notation notation) {
  std::vector<Listing> all;
  Listing cover;
  for (const NumberedLine& line : lines) {
    for (Listing& list : listings_in(line, notation)) {
      const bool is_first = all.empty() || all.back().line != line.number;
      if (is_first && list.is_prose()) read_heading(list, cover);
      if (list.is_prose() || is_count(list, line.text, size)) continue;
      take_label(list, is_first ? cover : all.back());
      if (is_first && !list.is_covered && !list.cells.empty()) {
        cover = {.line = list.line,
                 .label = list.label,
                 .owner = unsure(list.owner),
                 .title = list.title};
      }
      all.push_back(std::move(list));
    }
  }
  return all;
}

/// What stands under the last label that holds some text, or else under the last such title.
Listings under_label(const Listings& all, const std::string& text, std::size_t cats) {
  for (const auto heading : {&Listing::label, &Listing::title}) {
    Listings found = kept_if(all, [&](const Listing& list) { return holds(list.*heading, text); });
    if (found.empty()) continue;
    const Listing& last = found.back();
    const auto is_earlier = [&](const Listing& list) {
      return (list.*heading).data() != (last.*heading).data();
    };
    if (heading == &Listing::title) return kept_if(found, std::not_fn(is_earlier));
    // Where each move has the label, the earlier ones count as left out.
    if (last.is_covered || last.cells.size() != cats) std::erase_if(found, is_earlier);
    for (Listing& list : found) list.owner = is_earlier(list) ? Owner::other : Owner::cat;
    return found;
  }
  throw InputError(fmt::format("no answer here has a label that holds {}", shown(text)));
}

/// The cells in turn, less those that a list only repeats: all so far, as when a path is printed
/// while it grows, or the last move, as in "4,6 -> 2,7" or a closing "Cat ends on 3,9".
std::vector<Cell> joined(const Listings& lists, std::size_t cats) {
  std::vector<Cell> cells;
  for (std::size_t index = 0; index < lists.size(); ++index) {
    const Listing& list = lists[index];
    std::span<const Cell> own = list.cells;
    if (cells.size() >= cats) {
      const std::span<const Cell> last = std::span(cells).last(cats);
      const bool is_alike = letters_of(list) == letters_of(lists[index - 1]);
      const bool grows = cells.size() > cats && !list.is_covered && !list.label.empty() &&
                         begins(own, cells) && (is_alike || own.size() == cells.size());
      const bool is_echo = !is_alike && index + 1 == lists.size();
      const bool restates =
          begins(own, last) && (own.size() > cats ? !begins(own.subspan(cats), last) : is_echo);
      own = own.subspan(grows ? cells.size() : restates ? cats : 0);
    }
    cells.insert(cells.end(), own.begin(), own.end());
  }
  return cells;
}

/// Whether the lists are plainly one: a move each, or a leap each from where the last one ended,
/// under one label, in their numbers' order, and evenly spaced if they have neither.
bool are_one_list(const Listings& lists, const hunt::Game& game, bool passes_capture) {
  const std::size_t cats = game.cats.size();
  const auto is_apart = [&](const Listing& last, const Listing& next) {
    const std::size_t most = std::max(last.cells.size(), next.cells.size());
    const bool is_leap = most == 2 * cats && last.cells.size() == most && !game.readings.cat_pass &&
                         begins(next.cells, std::span(last.cells).last(cats));
    if ((most > cats && !is_leap) || letters_of(last) != letters_of(next)) return true;
    // "Cat 1" numbers a cat, and more than one cell is then its own route.
    const bool names_cat = std::ranges::any_of(
        std::array{last.label, next.label},
        [](std::string_view label) { return holds(label, "cat 1") || holds(label, "cat1"); });
    if (cats > 1 && names_cat) return most > 1;
    if (next.number && most >= cats) return *next.number - 1LL != last.number;
    // Moves after the capture may be another search's, even under the same label.
    const std::int64_t spacing =
        passes_capture && lists.size() == 2 ? 1 : lists[1].get().line - lists[0].get().line;
    return (passes_capture || next.label.empty() || next.is_covered) &&
           next.line - last.line != spacing;
  };
  return std::ranges::adjacent_find(lists, is_apart) == lists.end();
}

InputError mistyped(const Listing& list, std::vector<std::string> remedies) {
  return InputError(
      fmt::format("expected cells such as 5,4, but found {}; mend or delete it", shown(list.flaw)),
      {.line = list.line}, std::move(remedies));
}

/// The lists of a text, of which those of one owner are taken as the plan.
class ListedAnswer {
 public:
  ListedAnswer(std::span<const NumberedLine> lines, const hunt::Game& game,
               const PlanOptions& options)
      : lines_(lines),
        game_(game),
        options_(options),
        store_(listings_of(lines, game.size, options.notation)),
        all_(store_.begin(), store_.end()) {
    if (!options.label.empty()) all_ = under_label(all_, options.label, game.cats.size());
    // The answer to one of many boards may have any label.
    if (options.line > 0 && all_.size() == 1) all_[0].get().owner = Owner::cat;
    drop_asides();
    const Listings own =
        kept_if(all_, [](const Listing& list) { return may_be_plan(list) && !list.is_claim; });
    const auto first = std::ranges::min_element(own, {}, [&](const Listing& list) {
      return std::tuple(list.cells.empty(), list.cells == game.cats, list.owner);
    });
    if (first != own.end()) owner_ = first->get().owner;
    taken_ = kept_if(own, [&](const Listing& list) { return is_taken(list); });
  }

  hunt::Answer answer() const {
    const Listings skipped =
        kept_if(all_, [&](const Listing& list) { return may_be_plan(list) && !is_taken(list); });
    hunt::Answer plain = answer_of(taken_);
    if (std::optional<hunt::Answer> won = wins(plain) ? plain : other_winner(plain)) {
      if (!skipped.empty() && lines_.size() > 1 && options_.warn) {
        options_.warn({{options_.file, skipped[0].get().line},
                       "the plan wins, so no other was read from " + name_lines(skipped)});
      }
      return *std::move(won);
    }
    if (plain.plan->empty() && std::ranges::any_of(skipped, &Listing::is_claim)) return {};
    require_plain(*plain.plan);
    return plain;
  }

 private:
  /// In a log, "Errors: none" is no claim, and "Start: 6,2" is no move unless the cat may pass.
  void drop_asides() {
    const Owner claimant = lines_.size() == 1 ? Owner::other : Owner::cat;
    std::erase_if(all_,
                  [&](const Listing& list) { return list.is_claim && list.owner > claimant; });
    const Listings own = kept_if(all_, may_be_plan);
    if (own.size() < 2 || own[0].get().cells != game_.cats) return;
    if (game_.readings.cat_pass ? own[1].get().is_claim
                                : letters_of(own[0]) != letters_of(own[1])) {
      all_.erase(std::ranges::find_if(all_, may_be_plan));
    }
  }

  bool is_taken(const Listing& list) const { return list.owner == owner_ && !list.is_claim; }
  bool wins(const hunt::Answer& answer) const { return hunt::grade(game_, *answer.plan).wins; }

  hunt::Answer answer_of(const Listings& lists) const {
    hunt::Plan plan = hunt::deal_out(joined(lists, game_.cats.size()), game_.cats.size());
    if (options_.notation.reversed) std::ranges::reverse(plan);
    return {std::move(plan), options_.notation, std::ranges::any_of(lists, &Listing::names_parts)};
  }

  /// The same lines may go on below "Mouse eats", begin below "Goal: 3,9", have the mouse's cell
  /// beside each of the cat's, or be headed "x,y". None of those readings wins by chance.
  std::optional<hunt::Answer> other_winner(const hunt::Answer& plain) const {
    const auto goes_on = [&](const Listing& list) {
      return is_taken(list) || list.owner == Owner::below_prey;
    };
    const auto is_below = [&](const Listing& list) {
      return owner_ == Owner::other && list.is_covered;
    };
    hunt::Notation headed = plain.notation;
    headed.xy |= !plain.names_parts && std::ranges::any_of(lines_, [](const NumberedLine& line) {
      return holds(line.text, "x,y") || holds(line.text, "x, y") || holds(line.text, "col,row");
    });
    for (const hunt::Answer& reading :
         {answer_of(kept_if(all_, goes_on)), answer_of(kept_if(taken_, is_below)),
          hunt::Answer{hunt::plan_in_states(game_, *plain.plan), plain.notation},
          hunt::Answer{hunt::reread(*plain.plan, plain.notation, headed), headed}}) {
      if (wins(reading)) return reading;
    }
    return std::nullopt;
  }

  /// What may be the plan or part of it, and was not taken. A mouse does not leap, so what wins as
  /// a plan may not be the mouse's.
  Listings left_out() const {
    const Listing& last = taken_.back();
    const bool may_go_on =
        last.cells.size() <= game_.cats.size() && (last.is_covered || last.label.empty());
    return kept_if(all_, [&](Listing& list) {
      if (may_be_plan(list)) return !is_taken(list);
      return (list.owner == Owner::below_prey && may_go_on) ||
             (owner_ != Owner::cat && wins(answer_of({list})));
    });
  }

  /// Throws unless the text plainly gives this plan, which does not win.
  void require_plain(const hunt::Plan& plan) const {
    for (std::int64_t place = 0; const Listing& list : taken_) {
      const bool is_numbered =
          !list.cells.empty() && (list.number == place || list.number == place + 1);
      if (!list.flaw.empty() && !is_numbered) throw mistyped(list, {});
      ++place;
    }
    // A log's one cell is the start, or a place such as "Caught at 3,9".
    const bool is_place = plan.size() == 1 &&
                          (owner_ == Owner::other || (plan[0] == game_.cats && lines_.size() > 1));
    if (plan.empty() || is_place) {
      throw InputError("there is no plan here: expected the cat's cells, such as 5,4, or 'none'",
                       {}, std::vector<std::string>(all_.empty() ? 0 : 1, "label"));
    }
    const Listings others = left_out();
    if (!others.empty() && !others[0].get().flaw.empty()) throw mistyped(others[0], {"label"});
    const bool passes_capture = hunt::goes_on_after_winning(game_, plan);
    const bool is_one =
        are_one_list(taken_, game_, passes_capture) || (is_chosen() && !passes_capture);
    const Place first{.line = taken_[0].get().line};
    if (const auto advice = hunt::advice_on_misprint(game_, plan)) {
      throw InputError(std::string(*advice), first);
    }
    if (others.empty() && is_one) return;
    throw InputError(
        fmt::format(
            "the cells on {} do not win, but {}; keep only the plan", name_lines(taken_),
            others.empty() ? "may be several lists" : "the answer may be on " + name_lines(others)),
        first, {"label"});
  }

  bool is_chosen() const {
    return !options_.label.empty() && holds(taken_[0].get().label, options_.label);
  }

  std::span<const NumberedLine> lines_;
  const hunt::Game& game_;
  const PlanOptions& options_;
  std::vector<Listing> store_;
  Listings all_;
  Owner owner_ = Owner::unlabelled;
  Listings taken_;
};

}  // namespace

hunt::Answer read_listed_answer(std::span<const NumberedLine> lines, const hunt::Game& game,
                                const PlanOptions& options) {
  return ListedAnswer(lines, game, options).answer();
}

}  // namespace catmouse::formats
