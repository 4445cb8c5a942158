#include "proofs/writer.hpp"

#include <fmt/format.h>

#include <string>
#include <utility>
#include <vector>

#include "formats/boards/board_writer.hpp"
#include "formats/text/json_writer.hpp"
#include "proofs/prover.hpp"

namespace catmouse::proofs {
namespace {

using formats::JsonWriter;

class Writer {
 public:
  Writer(const turns::Setup& setup, const Sink& sink, Budget& budget)
      : setup_(setup), sink_(sink), budget_(budget) {}

  /// `board` is a line of the JSON input form.
  void write(std::string_view game, std::string_view board, const Proof& proof) {
    const std::string named = fmt::format(R"({{"game":"{}",)", game);
    board.remove_prefix(board.starts_with(named) ? named.size() : 1);
    board.remove_suffix(1);
    json_.begin_object().field("proof", 1).key("board").raw(named + std::string(board));
    json_.key("claim").begin_object();
    std::visit([&](const auto& claim) { write_claim(claim); }, proof.claim);
    text_ = json_.end_object().end_object().take_line();
    write_lines(proof.mouse);
    write_lines(proof.cats);
    sink_(text_);
  }

 private:
  void write_claim(const ForcedClaim& claim) {
    json_.key("forced");
    if (const auto& forced = claim.forced) {
      json_.begin_object().field("by", forced->by).field("turns", forced->turns).end_object();
    } else {
      json_.value(nullptr);
    }
  }

  void write_claim(const NumberClaim& claim) {
    json_.field("number", claim.number).key("start");
    write_places(claim.start);
  }

  void write_lines(const Strategy& strategy) {
    constexpr std::size_t piece_bytes = 1 << 16;
    for (Positions::Index line = 0; line < strategy.positions().size(); ++line) {
      const Position position = strategy.positions()[line];
      json_.begin_array().value(position.to_move);
      write_place(position.mouse);
      write_places(position.cats);
      write_places(strategy.move(line));
      text_ += json_.end_array().take_line();
      if (text_.size() < piece_bytes) continue;
      budget_.check({"lines written", line, strategy.positions().size()});
      sink_(text_);
      text_.clear();
    }
  }

  void write_places(std::span<const int> places) {
    json_.begin_array();
    for (const int place : places) write_place(place);
    json_.end_array();
  }

  void write_place(int place) {
    if (place == unplaced) {
      json_.value(nullptr);
    } else if (setup_.grid != nullptr) {
      json_.value(setup_.grid->size().cell_at(place));
    } else if (setup_.names.empty()) {
      json_.value(place);
    } else {
      json_.value(std::string_view(setup_.names[place]));
    }
  }

  const turns::Setup& setup_;
  const Sink& sink_;
  Budget& budget_;
  JsonWriter json_;
  std::string text_;
};

Proof proof_of(const pursuit::Game& game, std::span<const int> start, Budget& budget) {
  if (!game.start.cats.empty()) return find_proof(game, budget);
  if (!start.empty()) return find_number_proof(game.arena, start, budget);
  return find_number_proof(game.arena, pursuit::capture(game.arena, budget.limits()).start, budget);
}

}  // namespace

void write_proof(const duel::Game& game, const Sink& sink, Budget& budget) {
  const Proof proof = find_proof(game, budget);
  const auto rules = turns::rules_of(game);
  Writer(rules->setup(), sink, budget).write("duel", formats::to_board_json(game), proof);
}

void write_proof(const formats::NamedPursuit& named, const Sink& sink, Budget& budget,
                 std::span<const int> start) {
  const Proof proof = proof_of(named.game, start, budget);
  const auto rules = turns::rules_of(named.game, named.names);
  Writer(rules->setup(), sink, budget)
      .write("pursuit", formats::to_board_json(named.game, named.names), proof);
}

}  // namespace catmouse::proofs
