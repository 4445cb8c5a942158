#pragma once

/// The number's question for graphs that come by the million, as lines in nauty's forms. Making a
/// game of each would take many times longer than answering it.

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/setting.hpp"
#include "formats/graphs/graph6.hpp"
#include "pursuit/small/quick.hpp"

namespace catmouse::questions {

/// Nearly every count is one digit, and formatting it would take as long as finding it.
inline void append_count(std::string& text, int count) {
  if (count > 9) text += std::to_string(count / 10);
  text += static_cast<char>('0' + count % 10);
}

class NumberStream {
 public:
  /// The settings are laid over every graph.
  NumberStream(Settings given, pursuit::NumberQuestion question);

  /// False if the settings may be an error on a graph, which only the ordinary way reports.
  bool is_usable() const;
  const pursuit::NumberQuestion& question() const { return question_; }
  /// The settings in force for a line.
  Settings settings_of(const formats::SmallLine& line) const;

  /// Calls `visit` with each line that formats::leading_small_graphs() gave, and an optional
  /// pursuit::QuickAnswer. A line with none is to be asked about in the ordinary way.
  template <typename Visit>
  void answer(std::string_view lines, const Limits& limits, Visit visit) const {
    const formats::SmallLines split = formats::split_small_graphs(lines);
    pursuit::QuickSolver solver(rules_, question_, limits);
    const auto cores = solver.uses_cores() ? pursuit::cores_of(split.tiny_graphs)
                                           : std::vector<pursuit::Core>(split.tiny_graphs.size());
    formats::SmallRows rows;
    std::size_t tiny = 0;
    for (const formats::SmallLine& line : split.lines) {
      if (line.is_tiny) {
        visit(line, solver.answer(split.tiny_graphs[tiny], cores[tiny]));
        ++tiny;
      } else {
        visit(line, solver.answer(rows.parse(line)));
      }
    }
  }

 private:
  Settings given_;
  pursuit::NumberQuestion question_;
  pursuit::SmallRules rules_;
};

/// Writes a stream's answers as the question's own JSON. Most of each line is the same as
/// another's, so those parts are made once.
class NumberJsonWriter {
 public:
  /// The stream must ask for the rounds, and outlive it.
  explicit NumberJsonWriter(const NumberStream& stream) : stream_(stream) {}

  void append(std::string& text, const formats::SmallLine& line,
              const pursuit::QuickAnswer& answer);

 private:
  /// All that a line depends on but the graph, the rounds and the start.
  struct Kind {
    int cats;
    bool caught;
    pursuit::Lower lower;
    pursuit::Upper upper;
    pursuit::Sum sum;
    bool is_digraph6;

    friend bool operator==(const Kind&, const Kind&) = default;
  };

  struct Pattern {
    Kind kind;
    /// What comes before, between and after those three.
    std::vector<std::string> pieces;
  };

  const Pattern& pattern_for(const formats::SmallLine& line, const pursuit::QuickAnswer& answer);

  const NumberStream& stream_;
  std::vector<Pattern> patterns_;
};

/// The number of each line's graph, on all the threads allowed. Every line has its end. The limits
/// are for them all together. Throws InputError, with its line, for the first that is no graph.
std::vector<int> numbers_of_lines(std::string_view lines, const Settings& given,
                                  const Limits& limits);

}  // namespace catmouse::questions
