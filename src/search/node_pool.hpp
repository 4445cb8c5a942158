#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <vector>

#include "core/budget_allocator.hpp"
#include "search/problem.hpp"

namespace catmouse::search {

/// Nodes are numbered from 0 in the order in which they are added.
using NodeId = std::uint32_t;

/// The nodes of a search tree, each linked to its parent. They are kept in blocks, so that growing
/// never moves a node or needs twice the memory.
template <typename State>
class NodePool {
 public:
  static constexpr NodeId root = 0;

  struct Node {
    State state;
    NodeId parent;
    int depth;
  };

  NodePool(const State& start, Budget& budget) : budget_(budget) { add({start, root, 0}); }

  NodeId add(const Node& node) {
    if (size_ % block_size == 0) [[unlikely]]
      add_block();
    blocks_.back().push_back(node);
    return size_++;
  }

  NodeId size() const { return size_; }
  const Node& operator[](NodeId id) const { return blocks_[id / block_size][id % block_size]; }

  /// The states on the way from the root to a node, and then `last`.
  [[gnu::cold, gnu::noinline]] std::vector<State> path_through(NodeId id, State last) const {
    std::vector<State> states{last};
    for (; id != root; id = (*this)[id].parent) states.push_back((*this)[id].state);
    std::ranges::reverse(states);
    return states;
  }

 private:
  static constexpr NodeId block_size = 1024;

  [[gnu::noinline]] void add_block() {
    if (size_ > std::numeric_limits<NodeId>::max() - block_size) {
      throw GaveUp(Resource::nodes, "it has stored as many nodes as it can number");
    }
    blocks_.emplace_back(budget_).reserve(block_size);
  }

  Budget& budget_;
  std::vector<BudgetVector<Node>> blocks_;
  NodeId size_ = 0;
};

}  // namespace catmouse::search
