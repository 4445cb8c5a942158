#pragma once

/// Every graph of a size, from nauty's generator, for the pursuit's tests and benchmark.

#include <array>
#include <cstdint>
#include <cstdio>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

#include "pursuit/boards.hpp"

namespace catmouse::pursuit {

/// What geng writes when given these arguments: a line of graph6 for each graph.
inline std::string generated(const std::string& arguments) {
  // Debian gives nauty's programs a prefix.
  const std::string command = "\"$(command -v nauty-geng || echo geng)\" -q " + arguments;
  std::FILE* const pipe = popen(command.c_str(), "r");
  if (pipe == nullptr) throw std::runtime_error("cannot start a shell");
  std::string text;
  std::array<char, 1 << 16> block{};
  while (const std::size_t size = std::fread(block.data(), 1, block.size(), pipe)) {
    text.append(block.data(), size);
  }
  if (pclose(pipe) != 0) throw std::runtime_error("nauty's geng failed, or is not installed");
  return text;
}

/// Calls `visit` with each of geng's graphs, as rows of bits.
template <typename Visit>
void for_each_graph(std::string_view text, Visit visit) {
  constexpr int zero = '?';
  constexpr int bits_each = 6;
  std::array<std::uint64_t, 64> storage{};
  std::uint64_t* const rows = storage.data();
  for (; !text.empty(); text.remove_prefix(text.find('\n') + 1)) {
    const int vertices = text.front() - zero;
    const char* const digits = text.data() + 1;
    int pair = 0;
    for (int higher = 0; higher < vertices; ++higher) {
      rows[higher] = 0;
      for (int lower = 0; lower < higher; ++lower, ++pair) {
        const int digit = digits[pair / bits_each] - zero;
        const std::uint64_t joined = digit >> (bits_each - 1 - pair % bits_each) & 1;
        rows[higher] |= joined << lower;
        rows[lower] |= joined << higher;
      }
    }
    visit(std::span<const std::uint64_t>(rows, vertices));
  }
}

inline Graph graph_of(std::span<const std::uint64_t> rows) {
  return graph_where(static_cast<int>(rows.size()),
                     [&](int lower, int higher) { return (rows[lower] >> higher & 1) != 0; });
}

}  // namespace catmouse::pursuit
