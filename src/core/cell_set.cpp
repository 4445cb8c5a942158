#include "core/cell_set.hpp"

#include <limits>
#include <new>

#include "core/huge_pages.hpp"

namespace catmouse {

SetTable::SetTable(std::size_t sets, int words, Budget& budget)
    : claim_(budget, bytes_for(sets, words)), words_(words) {
  constexpr std::size_t cache_line = 64;
  // A limit can be set higher than 32 bits can address.
  if (bytes_for(sets, words) > std::numeric_limits<std::size_t>::max() / 2) throw std::bad_alloc();
  const auto bytes = static_cast<std::size_t>(bytes_for(sets, words));
  const std::size_t alignment = bytes < huge_page / 2 ? cache_line : huge_page;
  const std::size_t rounded = (bytes + alignment - 1) / alignment * alignment;
  std::size_t space = rounded + alignment;
  storage_ = std::make_unique_for_overwrite<Word[]>(space / sizeof(Word));
  void* first = storage_.get();
  first_ = static_cast<Word*>(std::align(alignment, rounded, first, space));
  advise_huge_pages(first_, rounded);
}

}  // namespace catmouse
