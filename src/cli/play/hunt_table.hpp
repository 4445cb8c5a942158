#pragma once

#include <deque>
#include <vector>

#include "cli/play/play_flags.hpp"
#include "cli/play/table.hpp"
#include "hunt/rules.hpp"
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
  std::optional<Side> winner() const override { return hunt::ending(state().world); }
  std::string result() const override;
  bool lingers() const override { return false; }
  std::optional<std::string> question() const override;
  std::string move_computer() override;
  std::string move_player(std::span<const Cell> cells) override;
  std::string hint() override;
  bool undo() override;

 private:
  const hunt::State& state() const { return states_.back(); }
  std::string start(const hunt::Game& game);
  std::string make_plan();
  std::string play(std::span<const Cell> cats);
  /// What the game has cost so far.
  hunt::Cost spent() const;
  /// The best plan from here, if it can be found without keeping the player waiting.
  hunt::Solution outlook() const;
  std::string judge(const hunt::Solution& before, hunt::Cost spent_before) const;

  const PlayFlags& flags_;
  Limits limits_;
  hunt::Options options_;
  lab::HuntRecipe recipe_;
  std::uint64_t boards_dealt_ = 0;
  std::vector<hunt::State> states_;
  /// The cells of the first cats, while the player is asked for the others.
  std::vector<Cell> chosen_;
  /// What is left of the plan being watched.
  std::deque<std::vector<Cell>> plan_;
};

}  // namespace catmouse::cli
