#pragma once

/// `name=value` pairs with `&` between, escaped as a browser escapes a form.

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace catmouse {

using FormFields = std::vector<std::pair<std::string, std::string>>;

/// In order, as valid UTF-8.
FormFields form_fields(std::string_view text);

/// "&name=value". It also escapes what a chat program would take for the end of a link.
std::string form_field(std::string_view name, std::string_view value);

}  // namespace catmouse
