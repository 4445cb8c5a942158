#pragma once

#include <deque>
#include <vector>

#include "cli/play/play_flags.hpp"
#include "cli/play/table.hpp"
#include "hunt/match.hpp"
#include "lab/boards.hpp"

namespace catmouse::cli {

class HuntTable : public Table {
 public:
  /// The recipe is for random boards, until a board that was given takes its place.
  HuntTable(const PlayFlags& flags, hunt::Options options, lab::HuntRecipe recipe)
      : flags_(flags),
        limits_(flags.limits.limits()),
        options_(std::move(options)),
        recipe_(recipe) {}

  std::string begin() override;
  std::string deal() override;
  std::string picture() const override;
  std::optional<Side> winner() const override { return match_->winner(); }
  std::string result() const override;
  bool lingers() const override { return false; }
  std::optional<std::string> question() const override;
  std::string move_computer() override;
  std::string move_player(std::span<const Cell> cells) override;
  std::string hint() override;
  bool undo() override { return match_->undo(); }

 private:
  const hunt::State& state() const { return match_->state(); }
  std::string start(const hunt::Game& game);
  std::string make_plan();
  std::string describe_last_move() const;
  /// The best plan from here, if it can be found without keeping the player waiting.
  hunt::Solution outlook() const;
  std::string judge(const hunt::Solution& before, hunt::Cost spent_before) const;

  const PlayFlags& flags_;
  Limits limits_;
  hunt::Options options_;
  lab::HuntRecipe recipe_;
  std::uint64_t boards_dealt_ = 0;
  std::optional<hunt::Match> match_;
  /// What is left of the plan being watched.
  std::deque<std::vector<Cell>> plan_;
};

}  // namespace catmouse::cli
