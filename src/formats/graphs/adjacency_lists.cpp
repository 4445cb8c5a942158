#include "formats/graphs/adjacency_lists.hpp"

#include <fmt/format.h>

#include <string>
#include <string_view>

#include "catmouse/errors.hpp"
#include "formats/text/words.hpp"

namespace catmouse::formats {
namespace {

constexpr std::string_view list_openers = "[{(";
constexpr std::string_view list_closers = "]})";

class ListScanner {
 public:
  ListScanner(const Peek& peek, std::size_t& offset) : peek_(peek), offset_(offset) {}

  /// One list of numbers inside another may be prose, such as "(see [1])", but not "[[1" or two.
  bool starts_lists() {
    const char outer = next();
    if (!open() || !skip_to_inner_list()) return false;
    const bool doubled = next() == outer && outer != '(';
    open();
    skip_gap();
    if (doubled && (is_digit(next()) || is_one_of(next(), list_closers))) return true;
    while (is_digit(next())) {
      ++offset_;
      skip_gap();
    }
    if (!is_one_of(next(), list_closers)) return false;
    ++offset_;
    if (!skip_to_inner_list() || !open()) return false;
    skip_gap();
    return is_digit(next()) || is_one_of(next(), list_closers);
  }

  WrittenGraph read(ReadingMemory memory) {
    WrittenGraph graph{.kind = Graph::Edges::one_way};
    const char closer = closer_of(next());
    if (!open()) refuse("a list for each vertex");
    for (skip_gap(); next() != closer; skip_gap()) {
      if (!skip_to_inner_list()) refuse(fmt::format("a list of neighbours or '{}'", closer));
      read_neighbours(graph, memory);
      require_room_for_vertices(++graph.vertices);
    }
    ++offset_;
    return graph;
  }

 private:
  char next() const { return peek_(offset_); }

  bool has(std::string_view text) const {
    for (std::size_t at = 0; at < text.size(); ++at) {
      if (peek_(offset_ + at) != text[at]) return false;
    }
    return true;
  }

  bool skip(std::string_view text) {
    if (!has(text)) return false;
    offset_ += text.size();
    return true;
  }

  bool open() {
    if (!is_one_of(next(), list_openers)) return false;
    ++offset_;
    return true;
  }

  static char closer_of(char opener) {
    const std::size_t kind = list_openers.find(opener);
    return kind == absent ? '\0' : list_closers[kind];
  }

  /// Commas, spaces, comments, and the quotes that JSON may put around a number.
  void skip_gap() {
    constexpr std::string_view no_break_space = "\xc2\xa0";
    while (true) {
      if (next() == '#' || has("//")) {
        while (next() != '\n' && next() != '\0') ++offset_;
      } else if (skip("/*")) {
        while (next() != '\0' && !skip("*/")) ++offset_;
      } else if (is_one_of(next(), " \t\n,\"")) {
        ++offset_;
      } else if (!skip(no_break_space) && !skip("&nbsp;")) {
        return;
      }
    }
  }

  /// Moves past what makes a list, such as "vec!", "new int[]" or "Arrays.asList". False if no
  /// list follows.
  bool skip_to_inner_list() {
    skip_gap();
    const std::size_t start = offset_;
    while (is_letter(next()) || is_one_of(next(), "_.:!<> ") || has("[]int")) {
      // Java's empty list is "new int[0]", which holds no 0.
      if (skip("int[0") && has("]")) return in_empty_list_ = true;
      if (!skip("[]int") && !skip("int[]")) ++offset_;
    }
    if (is_one_of(next(), list_openers)) return true;
    offset_ = start;
    return false;
  }

  void read_neighbours(WrittenGraph& graph, ReadingMemory memory) {
    const char closer = in_empty_list_ ? ']' : closer_of(peek_(offset_++));
    in_empty_list_ = false;
    for (skip_gap(); next() != closer; skip_gap()) {
      graph.add({graph.vertices, read_vertex(closer)}, memory);
    }
    ++offset_;
  }

  int read_vertex(char closer) {
    const std::string word = next_word();
    const auto vertex = is_digit(next()) || next() == '-' ? whole_number(word) : std::nullopt;
    if (!vertex) refuse(fmt::format("a vertex's number or '{}'", closer));
    offset_ += word.size();
    return *vertex;
  }

  std::string next_word() const {
    constexpr std::size_t longest = 40;
    std::string word;
    for (char letter = next(); letter != '\0' && word.size() < longest;
         letter = peek_(offset_ + word.size())) {
      const bool stands_alone = is_one_of(letter, " \t\n,\"#/&\xc2[]{}()");
      if (!stands_alone || word.empty()) word += letter;
      if (stands_alone) break;
    }
    return word;
  }

  [[noreturn]] void refuse(std::string_view expected) const {
    if (next() == '\0') throw InputError("the graph's lists have no closing bracket");
    throw InputError(fmt::format("expected {} in the graph, not {}", expected, shown(next_word())));
  }

  const Peek& peek_;
  std::size_t& offset_;
  bool in_empty_list_ = false;
};

}  // namespace

bool starts_adjacency_lists(const Peek& peek, std::size_t offset) {
  return ListScanner(peek, offset).starts_lists();
}

WrittenGraph parse_adjacency_lists(const Peek& peek, std::size_t& offset, ReadingMemory memory) {
  return ListScanner(peek, offset).read(memory);
}

}  // namespace catmouse::formats
