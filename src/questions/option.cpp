#include "questions/option.hpp"

#include <fmt/format.h>

#include "catmouse/errors.hpp"

namespace catmouse::questions {

void Options::set_count(const Option& option, int count) {
  if (count < 1) throw InputError(fmt::format("{} must be 1 or more, not {}", option.name, count));
  given_.emplace_back(option.name, count);
}

void Options::set_word(const Option& option, std::string_view typed) {
  given_.emplace_back(option.name, option.spell(typed));
}

}  // namespace catmouse::questions
