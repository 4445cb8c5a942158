#pragma once

/// What a question takes beside its board, such as the search to use. A game's rules are settings.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace catmouse::questions {

struct Option {
  /// A count is 1 or more.
  enum class Type : std::uint8_t { flag, count, word };

  /// As a flag and a Python keyword spell it.
  std::string_view name;
  /// As a request's JSON spells it, in lower case. It shares the object with the board's keys.
  std::string_view key;
  Type type = Type::flag;
  /// Stands for the value in help.
  std::string_view placeholder;
  std::string help;
  /// A word's full spelling, which lasts for ever. Throws InputError for an unknown one.
  std::string_view (*spell)(std::string_view typed) = nullptr;
};

/// The options that were given. Each setter throws InputError for a value that is not allowed.
class Options {
 public:
  void set_flag(const Option& option) { given_.emplace_back(option.name, std::monostate()); }
  void set_count(const Option& option, int count);
  void set_word(const Option& option, std::string_view typed);

  bool flag(std::string_view name) const { return find<std::monostate>(name).has_value(); }
  std::optional<int> count(std::string_view name) const { return find<int>(name); }
  std::optional<std::string_view> word(std::string_view name) const {
    return find<std::string_view>(name);
  }

 private:
  using Value = std::variant<std::monostate, int, std::string_view>;

  template <typename Type>
  std::optional<Type> find(std::string_view name) const {
    for (const auto& [option, value] : given_) {
      if (option == name) return std::get<Type>(value);
    }
    return std::nullopt;
  }

  std::vector<std::pair<std::string_view, Value>> given_;
};

}  // namespace catmouse::questions
