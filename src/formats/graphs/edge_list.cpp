#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "formats/graphs/graph_files.hpp"
#include "formats/text/words.hpp"

namespace catmouse::formats {
namespace {

/// A line without its comment, in which quotes and brackets have been noted.
struct EdgeLine {
  std::string_view text;
  /// The same, with '_' for each character in quotes or brackets, where nothing separates.
  std::string bare;
};

/// Brackets protect names such as "(0, 1)", which NetworkX gives a grid's vertices.
EdgeLine scan_edge_line(std::string_view line) {
  std::string bare;
  bool quoted = false;
  int depth = 0;
  for (const char letter : line) {
    if (letter == '#' && !quoted && depth == 0) break;
    if (letter == '"') quoted = !quoted;
    if (!quoted && is_one_of(letter, "([{")) ++depth;
    bare += quoted || depth > 0 ? '_' : letter;
    if (!quoted && depth > 0 && is_one_of(letter, ")]}")) --depth;
  }
  const std::string_view kept = trimmed(bare);
  return {line.substr(kept.data() - bare.data(), kept.size()), std::string(kept)};
}

/// A field as a spreadsheet quotes it, with its own quotes doubled.
std::string name_in(std::string_view field) {
  field = trimmed(field);
  if (field.size() < 2 || !field.starts_with('"') || !field.ends_with('"')) {
    return std::string(field);
  }
  std::string name;
  for (std::size_t at = 1; at + 1 < field.size(); at += field[at] == '"' ? 2 : 1) name += field[at];
  return name;
}

/// The separator that names and weights are least likely to hold: "New York,Boston" has two names,
/// and "a;b;0,5" a decimal comma. A tab beside a comma or semicolon only pads it.
char separator_of(std::string_view bare) {
  if (const std::size_t tab = bare.find('\t'); tab != absent) {
    const bool pads = is_one_of(trimmed(bare.substr(0, tab)).back(), ",;") ||
                      is_one_of(trimmed(bare.substr(tab)).front(), ",;");
    if (!pads) return '\t';
  }
  return bare.find(';') != absent ? ';' : bare.find(',') != absent ? ',' : ' ';
}

std::vector<std::string> fields_of(const EdgeLine& line) {
  const char separator = separator_of(line.bare);
  std::vector<std::string> fields;
  constexpr std::size_t most_fields = 64;
  for (std::size_t start = 0; start < line.bare.size() && fields.size() < most_fields;) {
    const std::size_t end = std::min(line.bare.find(separator, start), line.bare.size());
    std::string field = name_in(line.text.substr(start, end - start));
    if (!field.empty() || !is_blank(separator)) fields.push_back(std::move(field));
    start = end + 1;
  }
  while (!fields.empty() && fields.back().empty()) fields.pop_back();
  return fields;
}

class EdgeListBuilder {
 public:
  explicit EdgeListBuilder(const Input& input) : input_(input) {}

  void add_line(std::string_view typed, std::int64_t number) {
    const EdgeLine line = scan_edge_line(typed);
    const std::vector<std::string> fields = fields_of(line);
    const bool is_hint_to_excel = line.text.size() <= 5 && line.text.starts_with("sep=");
    if (fields.empty() || is_hint_to_excel || is_fence(line.text)) return;
    if (first_line_ == 0) {
      first_line_ = number;
      if (take_header(fields)) return;
    }
    if (fields.size() <= std::max(source_, target_) || fields[source_].empty() ||
        fields[target_].empty()) {
      throw InputError(
          fmt::format("an edge is two names, such as 'a b' or 'a,b', not {}", shown(line.text)));
    }
    graph_.add({vertex_named(fields[source_]), vertex_named(fields[target_])}, input_.memory);
    // NetworkX writes "{}" for an edge that has no attributes.
    const bool has_more = fields.size() > 3 || (fields.size() == 3 && fields[2] != "{}");
    if (has_more && !std::exchange(warned_of_columns_, true)) {
      input_.warn({{.line = number}, "ignored all columns but the two that name an edge's ends"});
    }
  }

  std::optional<Board> finish() {
    if (graph_.edges.empty()) return std::nullopt;
    return Board{.line = first_line_, .graph = std::move(graph_)};
  }

 private:
  bool take_header(const std::vector<std::string>& fields) {
    const auto column = [&](std::string_view name) -> std::size_t {
      const auto is_named = [&](const std::string& field) { return is_word(field, name); };
      return std::ranges::find_if(fields, is_named) - fields.begin();
    };
    if (column("from") == 0 && column("to") == 1) {
      input_.warn({{.line = first_line_},
                   "read 'from' and 'to' as vertices; a header says 'source' and 'target'"});
    }
    if (std::max(column("source"), column("target")) == fields.size()) return false;
    source_ = column("source");
    target_ = column("target");
    return true;
  }

  int vertex_named(const std::string& name) {
    const auto [found, is_new] = vertices_.try_emplace(name, graph_.vertices);
    if (is_new) {
      require_room_for_vertices(++graph_.vertices);
      // With what its two copies cost besides their letters.
      names_length_ += name.size() + 32;
      if (names_length_ >= input_.memory.most_text()) input_.memory.refuse_text();
      graph_.names.push_back(name);
    }
    return found->second;
  }

  const Input& input_;
  WrittenGraph graph_;
  std::unordered_map<std::string, int> vertices_;
  std::size_t names_length_ = 0;
  std::int64_t first_line_ = 0;
  /// The columns of an edge's ends.
  std::size_t source_ = 0;
  std::size_t target_ = 1;
  bool warned_of_columns_ = false;
};

}  // namespace

std::optional<Board> read_edge_list(Input& input) {
  EdgeListBuilder builder(input);
  FirstError error;
  std::string source;
  for (TextReader& text = input.text; text.peek() != '\0'; text.skip_line()) {
    error.attempt(text.line(), [&] {
      const std::string_view line = text.peek_line();
      if (line.size() + source.size() >= text.most_ahead()) input.memory.refuse_text();
      builder.add_line(line, text.line());
      if (input.graphs.keeps_source) source.append(line) += '\n';
    });
  }
  error.throw_if_any();
  std::optional<Board> board = builder.finish();
  if (board) board->source = trimmed(source, "\n");
  return board;
}

}  // namespace catmouse::formats
