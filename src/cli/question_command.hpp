#pragma once

#include <string>

#include "cli/batch.hpp"
#include "questions/question.hpp"

namespace catmouse::cli {

/// Asks a question of each board of the input. Its flags and help come from the question's row.
class QuestionCommand : public Command {
 public:
  explicit QuestionCommand(const questions::Question& question);

  About about() const override;
  void declare(Arguments& arguments) override;
  ExitCode run() override;

 protected:
  /// A command with a faster way through streams of small boards takes their bundles here.
  virtual Job make_job(formats::Board&& board, const formats::Overrides& overrides);

  /// Asks in the manner that the flags give, and streams any trace, rows or proof.
  questions::Reply ask(const questions::Subject& subject, const JobContext& context) const;

  const questions::Question& question_;
  BatchFlags flags_;
  questions::Manner manner_;
  std::string image_;

 private:
  questions::Reply ask(const questions::Subject& subject, const JobContext& context,
                       std::function<void(std::string_view)> stream) const;
  Answer answer(const questions::Subject& subject, const JobContext& context) const;
  /// No question offers both.
  const std::string& streamed_path() const { return proof_.empty() ? csv_ : proof_; }

  std::string csv_;
  std::string proof_;
};

}  // namespace catmouse::cli
