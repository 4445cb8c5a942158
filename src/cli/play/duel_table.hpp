#pragma once

#include "cli/play/play_flags.hpp"
#include "cli/play/table.hpp"
#include "duel/match.hpp"

namespace catmouse::cli {

class DuelTable : public Table {
 public:
  explicit DuelTable(const PlayFlags& flags) : flags_(flags), limits_(flags.limits.limits()) {}

  std::string begin() override;
  std::string deal() override;
  std::string picture() const override;
  std::optional<Side> winner() const override;
  std::string result() const override;
  bool lingers() const override { return true; }
  std::optional<std::string> question() const override;
  std::string move_computer() override;
  std::string move_player(std::span<const Cell> cells) override;
  std::string hint() override;
  bool undo() override;

 private:
  std::string start(const duel::Game& game);
  bool is_worth_playing(const duel::Game& game) const;
  std::string play(Cell to);
  /// Of the present position, worked out once.
  const duel::Analysis& analysis();

  const PlayFlags& flags_;
  Limits limits_;
  std::uint64_t boards_dealt_ = 0;
  std::optional<duel::Match> match_;
  std::optional<duel::Analysis> analysis_;
};

}  // namespace catmouse::cli
