#pragma once

#include <cstddef>
#include <memory>
#include <new>
#include <type_traits>
#include <vector>

#include "core/budget.hpp"
#include "core/huge_pages.hpp"

namespace catmouse {

/// Charges a container's memory to a Budget, so that growing past the limit throws GaveUp.
template <typename T>
class BudgetAllocator {
 public:
  using value_type = T;
  using propagate_on_container_move_assignment = std::true_type;
  using propagate_on_container_swap = std::true_type;

  /// Implicit, so that a container is made with `BudgetVector<int> numbers(budget)`.
  BudgetAllocator(Budget& budget) : budget_(&budget) {}
  template <typename Other>
  BudgetAllocator(const BudgetAllocator<Other>& other) : budget_(&other.budget()) {}

  T* allocate(std::size_t count) {
    const std::size_t bytes = count * item_bytes;
    budget_->claim(bytes);
    if (bytes < huge_page) return std::allocator<T>().allocate(count);
    void* const memory = ::operator new(bytes, page_alignment);
    advise_huge_pages(memory, bytes);
    return static_cast<T*>(memory);
  }
  void deallocate(T* items, std::size_t count) {
    if (count * item_bytes < huge_page) {
      std::allocator<T>().deallocate(items, count);
    } else {
      ::operator delete(items, page_alignment);
    }
    budget_->release(count * item_bytes);
  }

  Budget& budget() const { return *budget_; }

  friend bool operator==(const BudgetAllocator&, const BudgetAllocator&) = default;

 private:
  static constexpr std::size_t item_bytes = sizeof(T);  // NOLINT(bugprone-sizeof-expression)
  static constexpr std::align_val_t page_alignment{huge_page};

  Budget* budget_;
};

template <typename T>
using BudgetVector = std::vector<T, BudgetAllocator<T>>;

}  // namespace catmouse
