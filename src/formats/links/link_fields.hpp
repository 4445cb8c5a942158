#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace catmouse::formats {

/// The `name=value` pairs after the `#` of a workbench's address, decoded as a browser decodes
/// them.
class LinkFields {
 public:
  struct Field {
    std::string name;
    std::string value;
  };

  explicit LinkFields(std::string_view link);

  const std::vector<Field>& all() const { return fields_; }

  /// The last value of that name, or null.
  const std::string* find(std::string_view name) const;

  // These throw InputError, naming the field, for a value of another kind.

  /// A whole number from 1 to `most`, which must be there.
  int count(std::string_view name, int most) const;

  /// A list such as `1.9_6.9`, each of whose items has a number below each bound. The numbers are
  /// given one after another.
  std::vector<int> numbers(std::string_view name, const std::vector<int>& bounds) const;

 private:
  std::vector<Field> fields_;
};

[[noreturn]] void refuse_field(std::string_view name);

}  // namespace catmouse::formats
