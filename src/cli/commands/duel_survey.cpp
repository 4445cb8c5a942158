#include "cli/duel_job.hpp"
#include "cli/output_file.hpp"
#include "duel/solve.hpp"
#include "formats/results/duel_json.hpp"
#include "formats/results/survey_csv.hpp"
#include "render/duel_image.hpp"
#include "render/duel_text.hpp"

namespace catmouse::cli {
namespace {

class DuelSurvey : public Command {
 public:
  About about() const override {
    return {"duel", "survey", "Solve every pair of starting cells on one map",
            "catmouse duel survey --size 32x32 --food 8,8 --cat-jump 1 --mouse-jump 2 \\\n"
            "  --image share.png"};
  }

  void declare(Arguments& arguments) override {
    flags_.declare(arguments);
    arguments.path("--csv", "FILE", "Save a row for each start", csv_);
    arguments.path("--image", "FILE.png",
                   "Colour each cell by the share of cat starts that a mouse there beats", image_);
  }

  ExitCode run() override {
    flags_.one_at_a_time = !csv_.empty() && is_stream(csv_);
    return run_batch(flags_, [this](formats::Board board, const formats::Overrides& overrides) {
      return [this, input = formats::to_survey_input(std::move(board), overrides)](
                 const JobContext& context) {
        try {
          return answer(input, context);
        } catch (const GaveUp& gave_up) {
          return duel_gave_up(input.arena, input.to_move, gave_up, flags_.style(), context.id);
        }
      };
    });
  }

 private:
  Answer answer(const formats::SurveyInput& input, const JobContext& context) const {
    const duel::Survey survey = csv_.empty()
                                    ? duel::survey(input.arena, input.to_move, context.limits)
                                    : survey_to_csv(input, context);
    Answer answer{flags_.json ? formats::to_json(input.arena, input.to_move, survey, context.id)
                              : render::describe(input.arena, survey)};
    if (image_.empty()) return answer;
    answer.save = [path = numbered_path(image_, context.number),
                   png = render::survey_png(input.arena, survey)] { save_file(path, png); };
    return answer;
  }

  duel::Survey survey_to_csv(const formats::SurveyInput& input, const JobContext& context) const {
    OutputFile file(numbered_path(csv_, context.number));
    file.write(formats::survey_csv_header);
    Budget budget(context.limits);
    duel::Survey survey = duel::survey(
        input.arena, input.to_move, budget, [&](Cell mouse, std::span<const int> turns) {
          file.write(formats::survey_csv_rows(input.arena, mouse, turns));
        });
    file.commit();
    return survey;
  }

  BatchFlags flags_{formats::GameKind::duel};
  std::string csv_;
  std::string image_;
};

}  // namespace

std::unique_ptr<Command> duel_survey_command() { return std::make_unique<DuelSurvey>(); }

}  // namespace catmouse::cli
