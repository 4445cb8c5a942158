#include "catmouse/version.hpp"

namespace catmouse {

std::string_view version() { return CATMOUSE_VERSION; }

}  // namespace catmouse
