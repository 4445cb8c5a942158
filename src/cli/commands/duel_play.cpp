#include "cli/play/duel_table.hpp"
#include "cli/play/session.hpp"

namespace catmouse::cli {
namespace {

class DuelPlay : public Command {
 public:
  About about() const override {
    return {"duel", "play", "Play either side against the solver, or watch",
            "catmouse duel play --as cat\ncatmouse duel play --as watch --seed 7"};
  }

  void declare(Arguments& arguments) override { flags_.declare(arguments); }

  ExitCode run() override {
    DuelTable table(flags_);
    play_session(table, flags_);
    return ExitCode::answered;
  }

 private:
  PlayFlags flags_{formats::GameKind::duel};
};

}  // namespace

std::unique_ptr<Command> duel_play_command() { return std::make_unique<DuelPlay>(); }

}  // namespace catmouse::cli
