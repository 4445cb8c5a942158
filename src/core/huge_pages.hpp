#pragma once

#include <cstddef>

namespace catmouse {

inline constexpr std::size_t huge_page = std::size_t{2} << 20U;

/// Asks for huge pages wherever one fits in that memory, which saves a fault for every 4 KiB.
void advise_huge_pages(void* memory, std::size_t bytes);

}  // namespace catmouse
