#include <gmock/gmock.h>

#include <map>
#include <string>

#include "formats/boards/board_reader.hpp"
#include "questions/question.hpp"

namespace catmouse::questions {
namespace {

using formats::GameKind;
using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

Subject subject_for(const Question& question, std::string_view text) {
  formats::BoardReader reader(formats::bytes_of(text), {.game = question.game});
  return question.subject_of(reader.next().value(), {});
}

Subject small_subject(const Question& question) {
  const std::map<GameKind, std::string_view> boards{
      {GameKind::duel, R"({"grid": ["M.C...F"], "catJump": 1, "mouseJump": 4})"},
      {GameKind::hunt, "M..F\n....\n...C\n"},
      {GameKind::pursuit, "M.C\n"}};
  return subject_for(question, boards.at(question.game));
}

std::string path_of(const Question& question) {
  return std::string(formats::name_of(question.game)) + ' ' + std::string(question.name);
}

TEST(Questions, EachTellsWhatItsRowOffers) {
  for (const Question& question : all()) {
    SCOPED_TRACE(path_of(question));
    const Question::Offers& offers = question.offers;
    const Manner manner{
        .wants = {.json = true, .sentence = true, .text = true, .verdict = true, .picture = true}};
    const Reply reply = ask(question, {small_subject(question), manner, {}, R"("mine")"});
    EXPECT_THAT(reply.json, AllOf(HasSubstr(R"("id":"mine")"), HasSubstr(R"("settings":{)")));
    EXPECT_THAT(reply.sentence, AllOf(EndsWith("."), Not(HasSubstr("\n"))));
    EXPECT_THAT(reply.text, EndsWith("\n"));
    EXPECT_TRUE(offers.verdict.empty() || reply.verdict != "unknown\n");
    EXPECT_THAT(std::string(question.example), HasSubstr("catmouse " + path_of(question)));
    if (offers.drawing.empty() && offers.raster.empty()) continue;
    EXPECT_EQ(std::holds_alternative<render::Raster>(reply.picture.value()),
              offers.drawing.empty());
  }
}

TEST(Questions, OnlyWhatIsWantedIsMade) {
  for (const Question& question : all()) {
    const Reply reply = ask(question, {small_subject(question), {.wants = {.json = true}}, {}});
    EXPECT_THAT(reply.json, StartsWith(R"({"game":)"));
    EXPECT_EQ(reply.sentence + reply.text + reply.verdict, "");
    EXPECT_FALSE(reply.picture);
  }
}

TEST(Questions, AVerdictAloneIsThatOfTheWholeAnswer) {
  for (const Question& question : all()) {
    if (question.offers.verdict.empty()) continue;
    const auto verdict = [&](Wants wants) {
      return ask(question, {small_subject(question), {.wants = wants}, {}}).verdict;
    };
    EXPECT_EQ(verdict({.verdict = true}), verdict({.json = true, .verdict = true}));
  }
}

TEST(Questions, TimeSpentOnReadingCountsAndGivingUpIsNoAnswer) {
  const Question& question = find(GameKind::pursuit, "solve");
  const Subject subject = subject_for(question, "M...\n....\nC..C\n");
  const Manner manner{.wants = {.json = true, .verdict = true}};
  EXPECT_FALSE(ask(question, {subject, manner, {.seconds = 1000}}).gave_up);
  const Reply reply = ask(question, {subject, manner, {.seconds = 1000, .seconds_spent = 1000}});
  EXPECT_EQ(reply.gave_up.value().resource(), Resource::time);
  EXPECT_THAT(reply.json, HasSubstr(R"("winner":null,"gave_up":"time")"));
  EXPECT_EQ(reply.verdict, "unknown\n");
}

TEST(Questions, AnOptionIsCheckedAsItIsGiven) {
  const Option& cats = find(GameKind::pursuit, "number").options.at(0);
  const Option& search = find(GameKind::hunt, "solve").options.at(0);
  Options options;
  EXPECT_THROW(options.set_count(cats, 0), InputError);
  EXPECT_THROW(options.set_word(search, "best"), InputError);
  options.set_word(search, "astar");
  EXPECT_EQ(options.word("search"), "astar:intercept");
  EXPECT_EQ(options.count("cats"), std::nullopt);
}

}  // namespace
}  // namespace catmouse::questions
