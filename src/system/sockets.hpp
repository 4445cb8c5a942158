#pragma once

namespace catmouse::system {

/// Whether a server needs SO_REUSEADDR to listen again on a port that it has just left. Windows
/// does not, and there the option would let it take a port that is in use.
#ifdef _WIN32
inline constexpr bool must_reuse_address = false;
#else
inline constexpr bool must_reuse_address = true;
#endif

}  // namespace catmouse::system
