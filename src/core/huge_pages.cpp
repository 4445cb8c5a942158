#include "core/huge_pages.hpp"

#include <memory>

#include "system/machine.hpp"

namespace catmouse {

void advise_huge_pages(void* memory, std::size_t bytes) {
  if (std::align(huge_page, huge_page, memory, bytes) == nullptr) return;
  system::prefer_huge_pages(memory, bytes / huge_page * huge_page);
}

}  // namespace catmouse
