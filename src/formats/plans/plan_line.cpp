#include "formats/plans/plan_line.hpp"

#include <span>

namespace catmouse::formats {
namespace {

constexpr std::string_view route_words =
    "path route plan move moves step steps leap leaps jump jumps solution answer result";

/// "cat" in "cat_path" or "catPath".
std::string_view first_word(std::string_view text) {
  std::size_t length = 0;
  for (; length < text.size() && is_letter(text[length]); ++length) {
    if (length > 0 && text[length] < 'a' && text[length - 1] >= 'a') break;
  }
  return text.substr(0, length);
}

/// The last clause that names anyone decides, as in "Mouse eaten! Moves:". The mouse owns neither
/// "Path to the mouse" nor "Mouse caught in".
Owner owner_of(std::string_view label) {
  Owner owner = Owner::other;
  bool has_subject = false;
  while (!label.empty()) {
    const std::string_view word = first_word(label);
    if (is_one_of(label[0], ".!,;|:")) has_subject = false;
    label.remove_prefix(std::max<std::size_t>(word.size(), 1));
    const bool is_cat = is_any_word(word, "cat cats knight");
    const bool is_prey = !has_subject && is_any_word(word, "mouse mice cheese cheeses food");
    const bool is_past_subject = is_any_word(word, "to with catch caught captured");
    if (is_past_subject && word.size() > 4 && owner == Owner::prey) owner = Owner::other;
    if (is_cat || (!has_subject && is_any_word(word, route_words))) owner = Owner::cat;
    if (is_prey) owner = Owner::prey;
    has_subject |= is_cat || is_prey || is_past_subject;
  }
  return owner;
}

struct Token {
  std::string_view text;
  std::string_view gap;  ///< The punctuation before it.
  std::optional<int> number;
  std::string_view part;  ///< "row" or "x", for a number that is named as part of a cell.

  bool follows(std::string_view marks) const { return gap.find_first_of(marks) != absent; }
  const char* end() const { return text.data() + text.size(); }
};

bool is_row(std::string_view name) { return is_any_word(name, "row r y"); }
bool is_column(std::string_view name) { return is_any_word(name, "col column c x"); }

/// The length of the punctuation at an offset, or 0. Arrows, curly quotes and wide spaces count.
std::size_t separator_at(std::string_view line, std::size_t offset) {
  const char next = offset + 1 < line.size() ? line[offset + 1] : ' ';
  if (line[offset] == '-') return !is_digit(next) || (offset > 0 && is_digit(line[offset - 1]));
  if (line[offset] == '.') return !is_digit(next) && !is_letter(next) && next != '.';
  if (is_one_of(line[offset], "\xc2\xe2\xef")) return first_character(line.substr(offset)).size();
  return is_one_of(line[offset], " \t,;|:=()[]{}<>\"'`*!#");
}

/// A part's name joins its number. Types, as in "Point[x=4", and a "to" between cells are dropped.
std::vector<Token> tokens_in(std::string_view line) {
  std::vector<Token> tokens;
  for (std::size_t gap = 0, begin = 0, end = 0; begin < line.size(); begin = end) {
    end = begin + separator_at(line, begin);
    if (end > begin) continue;
    while (end < line.size() && separator_at(line, end) == 0) ++end;
    const std::string_view text = line.substr(begin, end - begin);
    Token token{text, line.substr(gap, begin - gap), whole_number(text)};
    const Token last = tokens.empty() ? Token() : tokens.back();
    const bool opens =
        (end < line.size() && is_one_of(line[end], "([{")) || line.substr(end, 2) == " {";
    if (opens && is_letter(text[0]) && owner_of(text) == Owner::other) continue;
    if (last.number && is_any_word(text, "to then and")) continue;
    const bool is_size = last.text == "x" && last.gap == " " && token.gap == " ";
    if (token.gap.starts_with("), np.int")) token.gap = ", ";
    if (token.number && !is_size && (is_row(last.text) || is_column(last.text))) {
      tokens.back() = {text, last.gap, token.number, last.text};
    } else {
      tokens.push_back(token);
    }
    gap = end;
  }
  return tokens;
}

/// Whether two tokens cannot be in one run of numbers.
bool are_apart(const Token& left, const Token& right) {
  return !left.number || !right.number || (right.part.empty() && right.follows(":=")) ||
         right.follows("()[]{}<>") || (right.follows(";|") && left.follows(","));
}

/// An odd run without its number that is no part of a cell. That comes last if the commas or a unit
/// say so, as in "5,4 4,6 2 moves", and else first, as in "Move 3 2,7".
std::span<const Token> without_lone_number(Listing& list, std::span<const Token> run,
                                           const Token* unit) {
  const bool is_tied = run.size() > 1 && run[1].follows(",");
  const bool is_uniform = run.size() > 1 && is_tied == run.back().follows(",");
  const bool is_last = is_uniform ? unit != nullptr && run.size() > 3 : is_tied;
  const Token& lone = is_last ? run.back() : run.front();
  const bool leads = !is_last && list.cells.empty();
  const bool is_half = (unit != nullptr && unit->gap == "," && &lone == &run.back()) ||
                       (run.size() == 1 && (lone.gap.ends_with(',') || lone.gap.ends_with("[[")));
  if (is_half || (leads ? is_uniform : unit == nullptr)) list.flaw = lone.text;
  if (leads && !list.number) list.number = lone.number;
  return run.subspan(is_last ? 0 : 1, run.size() - 1);
}

void add_cell(Listing& list, const Token& first, const Token& second, hunt::Notation notation) {
  const bool is_named =
      is_row(first.part) ? is_column(second.part) : is_column(first.part) && is_row(second.part);
  const bool is_askew = !list.cells.empty() && first.gap == "," && !second.follows(",");
  if (is_askew || (!is_named && !second.part.empty())) list.flaw = second.text;
  list.names_parts |= is_named;
  if (is_named) notation.xy = is_column(first.part);
  list.cells.push_back(hunt::reread({*first.number, *second.number}, {}, notation));
}

/// A list ends at a word, a colon or a second closing bracket, or at the first if its cells have
/// none of their own.
bool ends_list(std::span<const Token> run, const Token& next) {
  const auto closes = [](char mark) { return is_one_of(mark, ")]}"); };
  return !next.number || next.follows(":") || run.size() > 2 ||
         std::ranges::count_if(next.gap, closes) > 1;
}

/// "#REF!" is a spreadsheet's broken cell, and "Case #3" has a number.
std::string_view without_comment(std::string_view line) {
  std::size_t hash = line.find('#');
  const std::string_view tag = line.substr(std::min(hash, line.size()), 8);
  if (tag.find_first_of("!?/0123456789") < tag.find(' ')) hash = absent;
  return trimmed(line.substr(0, std::min(line.find("//"), hash)));
}

/// Reads a line that has no cells: a claim, words or a count, or else a mistyped cell such as
/// "4.6".
void read_words(Listing& list, std::string_view text, std::span<const Token> tokens) {
  const auto is_none = [&](const Token& token) {
    return is_any_word(token.text, "none null") &&
           (&token == tokens.data() || token.follows(":=>)") || (&token - 1)->number) &&
           (&token == &tokens.back() || (&token + 1)->gap != " ");
  };
  const std::string_view end = trimmed(text.substr(text.find_last_of(":=") + 1), " \t\"'`*.!,;");
  const bool says_no =
      holds(text, "no solution") || holds(text, "no path") || holds(text, "no plan");
  list.is_claim = says_no || is_any_word(end, "[] () {}") || text.ends_with(" []") ||
                  std::ranges::any_of(tokens, is_none);
  if (says_no || (list.is_claim && end.data() == text.data())) list.owner = Owner::cat;
  // The head of a table, such as "cat,mouse", is over the cat's cells too.
  if (list.owner == Owner::prey && !text.ends_with(':') && holds(text, "cat"))
    list.owner = Owner::cat;
  const bool is_bare = std::ranges::none_of(text, is_letter) && std::ranges::any_of(text, is_digit);
  if (!list.flaw.empty() || (is_bare && !whole_number(text))) list.flaw = text;
  list.label = is_bare && !list.is_claim ? "" : text;
}

/// Each has the text before its cells as its label, if that has a word.
std::vector<Listing> lists_of(NumberedLine line, std::span<const Token> tokens,
                              hunt::Notation notation) {
  std::vector<Listing> lists{{line.number}};
  const char* label = line.text.data();
  std::span<const Token> run;
  for (std::span rest = tokens; !rest.empty(); rest = rest.subspan(run.size())) {
    if (!lists.back().cells.empty() && ends_list(run, rest[0])) lists.push_back({line.number});
    Listing& list = lists.back();
    const auto last = std::ranges::adjacent_find(rest, are_apart);
    run = {rest.begin(), last == rest.end() ? last : last + 1};
    if (list.cells.empty() && (!run[0].number || !list.label.empty())) {
      list.label = {label, run[0].number ? run[0].text.data() : run[0].end()};
    }
    if (!run[0].number) continue;
    const bool has_unit = run.size() < rest.size() && !rest[run.size()].number;
    const Token* const unit = has_unit ? &rest[run.size()] : nullptr;
    auto parts = run.size() % 2 == 0 ? run : without_lone_number(list, run, unit);
    for (; !parts.empty(); parts = parts.subspan(2)) add_cell(list, parts[0], parts[1], notation);
    if (!list.cells.empty()) label = run.back().end();
  }
  return lists;
}

}  // namespace

std::vector<Listing> listings_in(NumberedLine line, hunt::Notation notation) {
  const std::string_view text = without_comment(line.text);
  const std::vector<Token> tokens = tokens_in(text);
  std::vector<Listing> lists = lists_of({line.number, text}, tokens, notation);
  for (Listing& list : lists) list.owner = list.label.empty() ? list.owner : owner_of(list.label);
  if (lists[0].cells.empty()) read_words(lists[0], text, tokens);
  // A label is compared again for each line that it covers.
  for (Listing& list : lists) list.label = list.label.substr(0, 256);
  return lists;
}

}  // namespace catmouse::formats
