#pragma once

#include <string_view>
#include <vector>

#include "catmouse/limits.hpp"
#include "core/setting.hpp"
#include "values.hpp"

namespace catmouse::python {

/// A call's keyword arguments, which are taken one kind after another. The dict must outlive this.
class Keywords {
 public:
  explicit Keywords(const nb::dict& given);

  /// Null if it was not given, or is None.
  nb::handle take(std::string_view name);
  /// The values for any rows of a game's table.
  Settings take_settings(std::span<const Setting> table);
  /// `time_limit`, `memory_limit` and `threads`.
  Limits take_limits();
  /// The same, and `node_limit`.
  Limits take_search_limits();

  /// Raises TypeError if both were given, and neither is None.
  void refuse_both(std::string_view one, std::string_view other) const;

  bool all_taken() const { return left_.empty(); }
  /// Raises TypeError for any that is left.
  void finish() const;

 private:
  struct Keyword {
    std::string_view name;
    nb::handle value;
  };

  /// Hyphens in the name match underscores.
  nb::handle remove(std::string_view name);

  std::vector<Keyword> left_;
  /// The names that were looked for in vain, to suggest.
  std::vector<std::string_view> missed_;
};

/// For a dict that has nothing else.
Limits limits_of(const nb::dict& given);
Limits search_limits_of(const nb::dict& given);

}  // namespace catmouse::python
