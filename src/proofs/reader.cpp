#include "proofs/reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "formats/boards/games.hpp"
#include "formats/boards/json_reader.hpp"
#include "formats/graphs/pursuits.hpp"
#include "formats/text/json_text.hpp"
#include "formats/text/words.hpp"
#include "proofs/check/check.hpp"
#include "proofs/line_reader.hpp"

namespace catmouse::proofs {
namespace {

using formats::JsonText;

constexpr auto no_proof =
    R"(this is no proof, which begins {"proof": 1, "board": ..., "claim": ...})";

/// A key that was passed over would be echoed as if it had been proved.
bool has_just(JsonText object, std::initializer_list<std::string_view> keys) {
  std::size_t members = 0;
  object.for_each([&](JsonText, JsonText) { ++members; });
  const auto is_there = [&](std::string_view key) { return !object[key].text.empty(); };
  return object.is_object() && members == keys.size() && std::ranges::all_of(keys, is_there);
}

int count_in(JsonText object, std::string_view key, int least) {
  const std::optional<int> count = formats::number_in<int>(object[key].text);
  if (count >= least) return *count;
  throw InputError(fmt::format(R"(the claim's "{}" must be a whole number from {} up, not {})", key,
                               least, formats::shown(object[key].text)));
}

ForcedClaim forced_claim(JsonText forced) {
  if (forced.is_null()) return {};
  for (const Side side : {Side::mouse, Side::cat}) {
    if (has_just(forced, {"by", "turns"}) && forced["by"].plain() == to_text(side)) {
      return {turns::Forced{side, count_in(forced, "turns", 0)}};
    }
  }
  throw InputError(R"("forced" must be null, or have "turns" and a "by" of "mouse" or "cat")");
}

class ProofReader {
 public:
  ProofReader(formats::ByteSource source, const Limits& limits, formats::WarningSink warn)
      : budget_(limits),
        memory_(budget_.room()),
        input_{{.warn = std::move(warn), .memory = memory_, .limits = limits},
               formats::TextReader(std::move(source), memory_, limits),
               formats::SettingNames()} {}

  /// The line that is being read.
  std::int64_t line() const { return line_; }

  Verdict verify() {
    Proof proof = read_head();
    while (const auto text = text_.next_line()) {
      line_ = text_.last_line();
      if (text->find_first_not_of(" \t") != std::string_view::npos) {
        add(lines_->read_line(*text), proof);
      }
    }
    verdict_.problem = find_problem(*rules_, places_, proof, budget_);
    verdict_.positions = proof.lines();
    verdict_.claim = std::move(proof.claim);
    return std::move(verdict_);
  }

 private:
  Proof read_head() {
    text_.skip(text_.after(0, " \t\n"));
    line_ = text_.line();
    if (text_.peek() != '{') throw InputError(no_proof);
    const formats::JsonExtent extent = formats::find_json_object(text_, 0);
    formats::require_valid_json(text_, extent, memory_);
    Proof proof = read_head({text_.at_hand().substr(0, extent.length)});
    text_.skip(extent.length);
    return proof;
  }

  Proof read_head(JsonText head) {
    const JsonText version = head["proof"];
    const JsonText claim = head["claim"];
    if (!version.is_null() && version.text != "1") {
      throw InputError(fmt::format("the proof's version is {}, and this program reads version 1",
                                   formats::shown(version.text)));
    }
    if (version.is_null() || !head["board"].is_object()) throw InputError(no_proof);
    const bool of_number = has_just(claim, {"number", "start"});
    if (!of_number && !has_just(claim, {"forced"})) {
      throw InputError(R"(the claim must have just "forced", or just "number" and "start")");
    }
    read_game(head["board"], of_number);
    verdict_.claim_json = claim.compact(memory_);
    if (!of_number) {
      return {forced_claim(claim["forced"]), rules_->setup().start.cats.size(), budget_};
    }
    const int number = count_in(claim, "number", 1);
    return {NumberClaim{number, lines_->read_places(claim["start"].compact(memory_))},
            static_cast<std::size_t>(number), budget_};
  }

  void read_game(JsonText json, bool of_number) {
    formats::Board board = formats::read_json_board(input_, json);
    if (!of_number && formats::evident_game(board) == formats::GameKind::duel) {
      const auto& game = verdict_.game.emplace<duel::Game>(formats::to_duel(std::move(board)));
      rules_ = turns::rules_of(game);
      lines_.emplace(rules_->setup(), game.arena.grid.size().cell_count());
      return;
    }
    formats::NamedPursuit named = of_number ? formats::to_bare_pursuit(std::move(board))
                                            : formats::to_pursuit(std::move(board));
    const auto& game = verdict_.game.emplace<pursuit::Game>(std::move(named.game));
    names_ = std::move(named.names);
    rules_ = turns::rules_of(game, names_);
    lines_.emplace(rules_->setup(), pursuit::place_limit(game.arena.board));
    if (of_number) places_ = pursuit::places_of(game.arena.board);
  }

  /// Leaves out a line that is for no position of the game.
  void add(const LineReader::Line& line, Proof& proof) const {
    const auto& [position, to] = line;
    Strategy& strategy = proof.of(position.to_move);
    if (position.cats.empty() || position.cats.size() != strategy.positions().cats() ||
        position.mouse == off_board || std::ranges::min(position.cats) == off_board) {
      return;
    }
    const bool is_new = to.size() == strategy.pieces()
                            ? strategy.add(position, to)
                            : strategy.add(position, std::vector(strategy.pieces(), off_board));
    if (!is_new) throw InputError("this position has a line already");
  }

  Budget budget_;
  formats::ReadingMemory memory_;
  formats::Input input_;
  formats::TextReader& text_ = input_.text;
  std::int64_t line_ = 0;
  Verdict verdict_;
  std::vector<std::string> names_;
  std::vector<int> places_;
  std::shared_ptr<const turns::Rules> rules_;
  std::optional<LineReader> lines_;
};

std::string claim_text(const NumberClaim& claim, const Verdict& /*verdict*/) {
  return fmt::format("the board needs exactly {}", counted(claim.number, "cat"));
}

std::string claim_text(const ForcedClaim& claim, const Verdict& verdict) {
  if (!claim.forced) return "neither side can force a win";
  const auto [by, turns] = *claim.forced;
  const auto* pursuit = std::get_if<pursuit::Game>(&verdict.game);
  const bool several = by == Side::cat && pursuit != nullptr && pursuit->start.cats.size() > 1;
  const auto* duel = std::get_if<duel::Game>(&verdict.game);
  const bool late = duel != nullptr && turns > duel->arena.turn_limit.value_or(turns);
  return fmt::format("the {}{} can force a win in {}, and no sooner{}", to_text(by),
                     several ? "s" : "", counted(turns, "turn"),
                     late ? ", which is past the turn limit" : "");
}

}  // namespace

Verdict verify(formats::ByteSource source, const std::string& file, const Limits& limits,
               const formats::WarningSink& warn) {
  ProofReader reader(std::move(source), limits, [&](const Warning& warning) {
    if (warn) warn({{file, warning.place.line}, warning.message, warning.once});
  });
  try {
    return reader.verify();
  } catch (const InputError& error) {
    throw InputError(error.what(), {file, std::max(error.place().line, reader.line())});
  }
}

std::string describe(const Verdict& verdict) {
  if (verdict.problem) return "not valid: " + *verdict.problem;
  const auto text = [&](const auto& claim) { return claim_text(claim, verdict); };
  return fmt::format("valid: {} ({})", std::visit(text, verdict.claim),
                     counted(verdict.positions, "position"));
}

}  // namespace catmouse::proofs
