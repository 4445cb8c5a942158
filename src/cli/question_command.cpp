#include "cli/question_command.hpp"

#include <utility>

#include "cli/console.hpp"
#include "cli/output_file.hpp"
#include "cli/png.hpp"
#include "cli/values.hpp"

namespace catmouse::cli {
namespace {

void declare_option(Arguments& arguments, const questions::Option& option,
                    questions::Options& given) {
  using Type = questions::Option::Type;
  arguments.option("--" + std::string(option.name), std::string(option.placeholder), option.help,
                   [&option, &given](std::string_view text) {
                     switch (option.type) {
                       case Type::flag:
                         return given.set_flag(option);
                       case Type::count:
                         return given.set_count(option, parse_int(text, 1));
                       case Type::word:
                         return given.set_word(option, text);
                     }
                   });
}

std::string file_of(questions::Picture picture) {
  const auto* raster = std::get_if<render::Raster>(&picture);
  return raster != nullptr ? to_png(*raster) : std::get<std::string>(std::move(picture));
}

}  // namespace

QuestionCommand::QuestionCommand(const questions::Question& question)
    : question_(question), flags_(question.game) {}

About QuestionCommand::about() const {
  return {std::string(formats::name_of(question_.game)), std::string(question_.name),
          std::string(question_.help), std::string(question_.example),
          std::string(question_.alias)};
}

void QuestionCommand::declare(Arguments& arguments) {
  if (!question_.uses_pieces) flags_.board.leave_out_pieces();
  flags_.declare(arguments);
  if (question_.counts_nodes) flags_.limits.declare_node_limit(arguments);
  for (const questions::Option& option : question_.options) {
    declare_option(arguments, option, manner_.options);
  }
  const auto& [verdict, drawing, raster, trace, rows, proof] = question_.offers;
  if (!verdict.empty()) arguments.flag("--verdict", std::string(verdict), flags_.verdict);
  if (!trace.empty()) arguments.flag("--trace", std::string(trace), manner_.wants.trace);
  if (!rows.empty()) arguments.path("--csv", "FILE", std::string(rows), csv_);
  if (!proof.empty()) arguments.path("--proof", "FILE", std::string(proof), proof_);
  if (!drawing.empty()) arguments.path("--image", "FILE.svg", std::string(drawing), image_);
  if (!raster.empty()) arguments.path("--image", "FILE.png", std::string(raster), image_);
}

ExitCode QuestionCommand::run() {
  const OutputStyle style = flags_.style();
  questions::Wants& wants = manner_.wants;
  wants.json = style == OutputStyle::json;
  wants.text = style == OutputStyle::people;
  wants.verdict = style == OutputStyle::verdict || style == OutputStyle::filter;
  wants.picture = !image_.empty();
  wants.rows = !csv_.empty();
  wants.proof = !proof_.empty();
  // A bundle's boards are answered without their question.
  if (wants.proof) flags_.board.reading.bundles = false;
  manner_.terminal = terminal();
  if (question_.require_fit != nullptr) question_.require_fit(manner_);
  flags_.one_at_a_time = wants.trace || (!streamed_path().empty() && is_stream(streamed_path()));
  return run_batch(flags_, std::bind_front(&QuestionCommand::make_job, this));
}

Job QuestionCommand::make_job(formats::Board&& board, const formats::Overrides& overrides) {
  return [this, subject = question_.subject_of(std::move(board), overrides)](
             const JobContext& context) { return answer(subject, context); };
}

questions::Reply QuestionCommand::ask(const questions::Subject& subject, const JobContext& context,
                                      std::function<void(std::string_view)> stream) const {
  return questions::ask(question_, {.subject = subject,
                                    .manner = manner_,
                                    .limits = context.limits,
                                    .id = context.id,
                                    .stream = std::move(stream),
                                    .shares_memory = context.shares_memory,
                                    .foretell = context.foretell});
}

questions::Reply QuestionCommand::ask(const questions::Subject& subject,
                                      const JobContext& context) const {
  if (!streamed_path().empty()) {
    OutputFile file(numbered_path(streamed_path(), context.number));
    questions::Reply reply = ask(subject, context, std::bind_front(&OutputFile::write, &file));
    if (!reply.gave_up) file.commit();
    return reply;
  }
  // A blank line sets a trace apart. After any but the first, the next heading brings one.
  const bool spaced = manner_.wants.trace && manner_.wants.text;
  if (spaced && context.number > 1) print("\n");
  questions::Reply reply = ask(subject, context, print);
  if (spaced && context.number == 1) print("\n");
  return reply;
}

Answer QuestionCommand::answer(const questions::Subject& subject, const JobContext& context) const {
  questions::Reply reply = ask(subject, context);
  const questions::Wants& wants = manner_.wants;
  std::string& printed = wants.json ? reply.json : wants.text ? reply.text : reply.verdict;
  Answer answer{std::move(printed), std::move(reply.gave_up)};
  if (reply.picture) answer.save_as(image_, context.number, file_of(*std::move(reply.picture)));
  return answer;
}

}  // namespace catmouse::cli
