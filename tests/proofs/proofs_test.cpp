#include "catmouse/proofs.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <sstream>
#include <string>
#include <vector>

#include "proofs/check/check.hpp"
#include "proofs/prover.hpp"
#include "proofs/reader.hpp"
#include "proofs/writer.hpp"
#include "pursuit/random_games.hpp"
#include "turns/random_games.hpp"
#include "turns/values.hpp"

namespace catmouse::proofs {
namespace {

using ::testing::HasSubstr;
using turns::Forced;

Verdict verified(const std::string& text, const Limits& limits = {}) {
  std::istringstream in(text);
  return verify(in, limits);
}

std::string proof_of(const auto& game, const Limits& limits = {}) {
  std::ostringstream out;
  prove(game, out, limits);
  return out.str();
}

std::string number_proof_of(const pursuit::Arena& arena) {
  std::ostringstream out;
  prove_number(arena, out);
  return out.str();
}

std::string without_a_line(const std::string& text, Random& random) {
  std::size_t start = 0;
  const auto lines = static_cast<int>(std::ranges::count(text, '\n'));
  for (int line = random.between(1, lines - 1); line > 0; --line)
    start = text.find('\n', start) + 1;
  return text.substr(0, start) + text.substr(text.find('\n', start) + 1);
}

std::optional<Forced> solved(const duel::Game& game) {
  return turns::to_shared(duel::analyse(game).forced);
}

std::optional<Forced> solved(const pursuit::Game& game) { return pursuit::solve(game).forced; }

/// Whether a side's lines give a result against best play, by plain minimax to ever more turns.
class PlainReplay {
 public:
  PlainReplay(const turns::Rules& rules, const Strategy& strategy, Budget& budget)
      : rules_(rules), strategy_(strategy), seen_(strategy.positions().cats(), budget) {}

  bool gives(std::optional<Forced> claimed) {
    seen_.add(in_order(rules_.setup().start));
    for (Positions::Index at = 0; at < seen_.size(); ++at) {
      if (!add_moves(seen_[at])) return false;
    }
    std::vector<std::optional<Forced>> values(seen_.size());
    for (std::vector<std::optional<Forced>> before; values != before;) {
      before = values;
      for (Positions::Index at = 0; at < seen_.size(); ++at) values[at] = value_of(at, before);
    }
    return values.front() == claimed;
  }

 private:
  bool add_moves(const Position& position) {
    auto& moves = moves_.emplace_back();
    if (rules_.ending(position)) return true;
    const bool is_own = position.to_move == strategy_.side();
    const auto line = strategy_.positions().find(position);
    for_each_reply(rules_, position, [&](std::span<const int> to, const Position& next) {
      if (is_own && !(line && std::ranges::equal(to, strategy_.move(*line)))) return;
      seen_.add(next);
      moves.push_back(*seen_.find(next));
    });
    return !moves.empty();
  }

  std::optional<Forced> value_of(Positions::Index at,
                                 const std::vector<std::optional<Forced>>& values) const {
    const Position position = seen_[at];
    if (const auto winner = rules_.ending(position)) return Forced{*winner, 0};
    std::optional<Forced> best = values[*std::ranges::max_element(
        moves_[at], {}, [&](auto next) { return turns::worth(position.to_move, values[next]); })];
    if (best) ++best->turns;
    return best;
  }

  const turns::Rules& rules_;
  const Strategy& strategy_;
  Positions seen_;
  std::vector<std::vector<Positions::Index>> moves_;
};

/// Copies a strategy, with another legal move in about one of its lines.
void copy_with_other_moves(const turns::Rules& rules, const Strategy& sound, Strategy& copy,
                           Random& random) {
  const Positions& positions = sound.positions();
  for (Positions::Index line = 0; line < positions.size(); ++line) {
    std::vector<std::vector<int>> moves;
    rules.for_each_move(positions[line],
                        [&](auto to) { moves.emplace_back(to.begin(), to.end()); });
    const bool keeps = random.below(static_cast<int>(positions.size())) > 0;
    copy.add(positions[line],
             keeps ? sound.move(line) : moves[random.below(static_cast<int>(moves.size()))]);
  }
}

template <typename Games>
class Proofs : public ::testing::Test {
 protected:
  Limits limits_;
  Budget budget_{limits_};
};

using BothGames = ::testing::Types<turns::Duels, turns::Pursuits>;
TYPED_TEST_SUITE(Proofs, BothGames);

TYPED_TEST(Proofs, HoldAndNeedEveryLine) {
  int standoffs = 0;
  int ended = 0;
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const auto game = TypeParam::deal(random);
    const std::string text = proof_of(game);
    const Verdict verdict = verified(text);
    ASSERT_EQ(verdict.problem, std::nullopt);
    EXPECT_EQ(std::get<ForcedClaim>(verdict.claim).forced, solved(game));
    EXPECT_EQ(proof_of(game, {.threads = 1}), text);
    standoffs += solved(game) ? 0 : 1;
    ended += verdict.positions == 0 ? 1 : 0;
    if (verdict.positions == 0) continue;
    EXPECT_THAT(verified(without_a_line(text, random)).problem.value_or(""), HasSubstr("no line"));
  }
  EXPECT_GT(standoffs, 1);
  EXPECT_GT(ended, 5);
}

TYPED_TEST(Proofs, HaveOnlyBestMovesAndProveNoOtherClaim) {
  for (std::uint64_t seed = 200; seed < 300; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const auto game = TypeParam::deal(random);
    const auto rules = turns::rules_of(game);
    const auto values = turns::values_of(game, this->budget_);
    Proof proof = find_proof(game, this->budget_);
    if (proof.lines() > 300) continue;
    for (const Strategy* strategy : {&proof.mouse, &proof.cats}) {
      for (Positions::Index line = 0; line < strategy->positions().size(); ++line) {
        const Position position = strategy->positions()[line];
        auto after = values->forced(turns::after_move(position, strategy->move(line)));
        if (after) ++after->turns;
        ASSERT_EQ(after, values->forced(position));
      }
    }
    const std::optional<Forced> truth = solved(game);
    std::vector<std::optional<Forced>> claims{std::nullopt};
    for (int turns = 0; turns <= (truth ? truth->turns + 2 : 3); ++turns) {
      claims.insert(claims.end(), {Forced{Side::mouse, turns}, Forced{Side::cat, turns}});
    }
    for (const auto claimed : claims) {
      proof.claim = ForcedClaim{claimed};
      EXPECT_EQ(!find_problem(*rules, {}, proof, this->budget_), claimed == truth);
    }
  }
}

TYPED_TEST(Proofs, WithOtherMovesAreJudgedAsPlainMinimaxJudgesThem) {
  std::array<int, 2> judged{};
  for (std::uint64_t seed = 300; seed < 600; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const auto game = TypeParam::deal(random);
    const auto rules = turns::rules_of(game);
    Proof proof = find_proof(game, this->budget_);
    if (proof.lines() == 0 || proof.lines() > 300) continue;
    Proof damaged(proof.claim, proof.cats.pieces(), this->budget_);
    bool holds = true;
    for (const Side side : {Side::mouse, Side::cat}) {
      copy_with_other_moves(*rules, proof.of(side), damaged.of(side), random);
      holds = holds && PlainReplay(*rules, damaged.of(side), this->budget_).gives(solved(game));
    }
    EXPECT_EQ(!find_problem(*rules, {}, damaged, this->budget_), holds);
    ++judged.at(holds ? 1 : 0);
  }
  EXPECT_THAT(judged, ::testing::Each(::testing::Gt(15)));
}

TEST(PositionSets, NumberPositionsWhetherOrNotTheyFitInAWord) {
  const Limits limits;
  Budget budget(limits);
  Random random(1);
  for (const std::size_t cats : {1, 3, 8, 70}) {
    Positions positions(cats, budget);
    std::vector<Position> plain;
    const auto any_place = [&] { return random.below(2) << (random.below(2) * 23); };
    for (int tries = 0; tries < 400; ++tries) {
      Position position{any_place() - 1, std::vector<int>(cats), static_cast<Side>(tries % 2)};
      std::ranges::generate(position.cats, any_place);
      const auto index =
          static_cast<std::size_t>(std::ranges::find(plain, position) - plain.begin());
      ASSERT_EQ(positions.add(position), index == plain.size());
      if (index == plain.size()) plain.push_back(position);
      ASSERT_EQ(positions.find(position), index);
      ASSERT_EQ(positions[static_cast<Positions::Index>(index)], position);
    }
  }
}

TEST(NumberProofs, HoldUnderEverySettingAndNeedEveryLine) {
  int several = 0;
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    pursuit::Arena arena = pursuit::random_arena(random, 7);
    pursuit::add_random_food(random, arena);
    const std::string text = number_proof_of(arena);
    const Verdict verdict = verified(text);
    ASSERT_EQ(verdict.problem, std::nullopt);
    const int number = std::get<NumberClaim>(verdict.claim).number;
    EXPECT_EQ(number, pursuit::number(arena));
    several += number > 2 ? 1 : 0;
    if (verdict.positions == 0) continue;
    EXPECT_FALSE(verified(without_a_line(text, random)).valid());
  }
  EXPECT_GT(several, 20);
}

TEST(NumberProofs, MayHaveMoreCatsThanOneTableCan) {
  const Verdict verdict = verified(number_proof_of({.board = Graph(9, {})}));
  EXPECT_EQ(verdict.problem, std::nullopt);
  EXPECT_EQ(verdict.claim, Claim(NumberClaim{9, {0, 1, 2, 3, 4, 5, 6, 7, 8}}));
}

TEST(NumberProofs, ThatCannotFitAreRefusedWithTheirSize) {
  std::ostringstream out;
  EXPECT_THAT([&] { prove_number({.board = Graph(20, {})}, out, {.memory_bytes = 1 << 26}); },
              ::testing::ThrowsMessage<GaveUp>(HasSubstr("at least 35,345,263,800 lines")));
  EXPECT_EQ(out.str(), "");
}

TEST(ProofFiles, KeepTheVerticesNames) {
  const formats::NamedPursuit named{{{.board = Graph({{1}, {0, 2}, {1}})}, {0, {2}}},
                                    {"z \"q\"", "10", "caf\u00e9\n"}};
  const Limits limits;
  Budget budget(limits);
  std::string text;
  write_proof(
      named, [&](std::string_view piece) { text += piece; }, budget);
  EXPECT_THAT(text, HasSubstr(R"(["cat","z \"q\"",["10"],["z \"q\""]])"));
  EXPECT_EQ(verified(text).problem, std::nullopt);
}

/// A path of four vertices, with the mouse on one end and a cat two steps away.
std::string on_path(std::string_view claim, std::string_view lines) {
  return fmt::format(R"({{"proof":1,"board":{{"graph":[[1],[0,2],[1,3],[2]],"mouse":0,"cats":[2],)"
                     R"("toMove":"cat"}},"claim":{}}})"
                     "\n{}",
                     claim, lines);
}

constexpr std::string_view cat_in_3 = R"({"forced":{"by":"cat","turns":3}})";
constexpr std::string_view mouse_stays = R"(["mouse",0,[1],[0]]
["mouse",0,[2],[0]]
["mouse",0,[3],[0]]
)";

std::string problem_with(std::string_view claim, std::string_view cat_lines) {
  return verified(on_path(claim, fmt::format("{}{}", mouse_stays, cat_lines))).problem.value_or("");
}

TEST(Problems, NameThePositionOrThePlay) {
  const std::string start = "the mouse on 0, the cat on 2, and the cat to move";
  constexpr std::string_view sound = "[\"cat\",0,[2],[1]]\n[\"cat\",0,[1],[0]]";
  EXPECT_EQ(problem_with(cat_in_3, sound), "");
  EXPECT_EQ(problem_with(cat_in_3, ""), "there is no line for " + start);
  EXPECT_EQ(
      problem_with(cat_in_3, R"(["cat",0,[2],[0]])"),
      "the line for " + start + " is illegal: the cat cannot go to 0: no edge leads from 2 to 0");
  for (const char* to : {"[4]", "[-1]", "[]", "[1,1]", "[99999999999]"}) {
    EXPECT_THAT(problem_with(cat_in_3, fmt::format(R"(["cat",0,[2],{}])", to)),
                HasSubstr("illegal"));
  }
  EXPECT_EQ(problem_with(R"({"forced":{"by":"cat","turns":2}})", sound),
            "the lines of the cat need 3 turns to win, from " + start +
                ": cat to 1; mouse to 0; cat to 0");
  EXPECT_THAT(problem_with(R"({"forced":null})", sound), HasSubstr("the mouse lose in 3 turns"));
  EXPECT_THAT(problem_with(cat_in_3, "[\"cat\",0,[2],[1]]\n[\"cat\",0,[1],[1]]"),
              HasSubstr("never win if this play repeats"));
  EXPECT_THAT(problem_with(R"({"number":2,"start":[1]})", ""), HasSubstr("the start needs"));
  EXPECT_THAT(problem_with(R"({"number":1,"start":[7]})", ""), HasSubstr("the start needs"));
}

TEST(Problems, IncludeANumberThatIsTooHigh) {
  const std::string head =
      R"({"proof":1,"board":{"graph":[[1],[0]]},"claim":{"number":2,"start":[0,1]}})";
  EXPECT_THAT(verified(head).problem.value(),
              HasSubstr("free place to start against the cat on 0"));
  EXPECT_THAT(verified(head + "\n[\"mouse\",null,[0],[1]]\n[\"mouse\",null,[1],[0]]\n"
                              "[\"mouse\",1,[0],[1]]\n[\"mouse\",0,[1],[0]]")
                  .problem.value(),
              HasSubstr("the mouse lose in 1 turn"));
}

TEST(ProofFiles, MayHaveOtherLinesAndBeSavedInAnyWay) {
  const std::string lines = fmt::format(
      "\r\n{} [ \"cat\" , 0, [2], [1] ] \r\n[\"cat\",0,[1],[0]]\r[\"cat\",9,[1],[0]]\n"
      "[\"cat\",3,[0],[3]]\n[\"cat\",0,[1,2],[0,0]]\n[\"mouse\",null,[],[]]",
      mouse_stays);
  EXPECT_EQ(verified("\xEF\xBB\xBF" + on_path(cat_in_3, lines)).problem, std::nullopt);
}

TEST(ProofFiles, ThatAreNoProofsAreErrorsAtTheirLine) {
  const auto error_of = [](const std::string& text) -> std::string {
    try {
      return describe(verified(text));
    } catch (const InputError& error) {
      return fmt::format("{}: {}", error.place().line, error.what());
    }
  };
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "1: this is no proof"},
      {R"({"grid":["MCF"]})", "1: this is no proof"},
      {R"({"proof":2})", "1: the proof's version is '2'"},
      {R"({"proof":1,"board":{},"claim":{"forced":null}})", "1: the JSON object has no"},
      {on_path(R"({"number":1,"start":[1],"rounds":1})", ""), "1: the claim must have just"},
      {on_path(R"({"number":0,"start":[]})", ""), "1: the claim's \"number\" must be"},
      {on_path(R"({"forced":{"by":"dog","turns":1}})", ""), "1: \"forced\" must be null"},
      {on_path(cat_in_3, "\n[\"cat\",0,[2],["), "3: the line is cut short"},
      {on_path(cat_in_3, R"(["dog",0,[2],[1]])"), R"(2: expected "mouse" or "cat")"},
      {on_path(cat_in_3, R"(["cat",0,[2],[1]],)"), "2: expected the end of the line"},
      {on_path(cat_in_3, "[\"cat\",0,[2],[1]]\n[\"cat\",0,[2],[1]]"),
       "3: this position has a line"}};
  for (const auto& [text, error] : cases) EXPECT_THAT(error_of(text), ::testing::StartsWith(error));
}

TEST(ProofFiles, AreCheckedWithinTheLimits) {
  const std::string text = proof_of(pursuit::Game{{.board = Grid({4, 4})}, {6, {0, 15}}});
  EXPECT_THROW(verified(text, {.memory_bytes = 1 << 12}), GaveUp);
  EXPECT_THROW(verified(text, {.cancelled = [] { return true; }}), Cancelled);
}

}  // namespace
}  // namespace catmouse::proofs
