#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "base/place.hpp"
#include "base/shared_list.hpp"
#include "base/value.hpp"
#include "base/words.hpp"

namespace vedette {
namespace {

TEST(Words, PrintableKeepsEveryScript) { EXPECT_EQ(printable("Légion 武士 🐘"), "Légion 武士 🐘"); }

TEST(Words, PrintableReplacesWhatCouldDriveATerminal) {
  for (const char* control : {"\x1b", "\n", "\x7f", "\xc2\x9b", "\xef\xbf\xbf"}) {
    EXPECT_EQ(printable(std::string("x") + control + "y"), "x\uFFFDy");
  }
  const std::string right_to_left_override{'\xe2', '\x80', '\xae'};
  EXPECT_EQ(printable(right_to_left_override), "\uFFFD");
}

TEST(Words, PrintableReplacesBrokenUtf8) {
  EXPECT_EQ(printable("\xff"), "\uFFFD");
  EXPECT_EQ(printable("\xe6\xad"), "\uFFFD\uFFFD") << "cut short";
  EXPECT_EQ(printable("\xe0\x80\xaf"), "\uFFFD\uFFFD\uFFFD") << "overlong";
  EXPECT_EQ(printable("\xed\xa0\x80"), "\uFFFD\uFFFD\uFFFD") << "a surrogate";
}

TEST(Words, WidthCountsColumnsNotBytes) {
  EXPECT_EQ(display_width("Légion"), 6U);
  EXPECT_EQ(display_width("e\u0301"), 1U);
  EXPECT_EQ(display_width("武士"), 4U);
  EXPECT_EQ(display_width("\u05E4\u05BC\u05B8"), 1U) << "a Hebrew letter and its two points";
}

TEST(Words, KeywordsIgnoreCaseAndSeparators) {
  EXPECT_EQ(keyword(" Light Horse\n"), "light-horse");
  EXPECT_EQ(keyword("light_horse"), "light-horse");
  EXPECT_EQ(keyword(" \t"), "");
}

TEST(Words, KeywordsIgnoreCaseInAnyScript) {
  EXPECT_EQ(keyword("ÉLITE"), "élite");
  EXPECT_EQ(keyword("E\u0301lite"), "élite");
  EXPECT_EQ(keyword("\u00A0Старая\u00A0Гвардия\u3000"), "старая-гвардия");
  EXPECT_EQ(keyword("ΙΕΡΟΣ ΛΟΧΟΣ Σ"), "ιερος-λοχος-σ");
  EXPECT_EQ(keyword("Große Garde"), "große-garde");
  EXPECT_EQ(keyword("A\xFF"), "a\xFF");
}

TEST(Words, ListsAndCountsReadAsEnglish) {
  EXPECT_EQ(listed({"a"}, "or"), "a");
  EXPECT_EQ(listed({"a", "b", "c"}, "or"), "a, b or c");
  EXPECT_EQ(counted(1, "die", "dice"), "1 die");
  EXPECT_EQ(counted(0, "die", "dice"), "0 dice");
}

TEST(Words, UnknownSuggestsTheNearestNameOrListsThemAll) {
  const Names keys{"side", "facing", "width"};
  EXPECT_EQ(unknown("key", "facng", keys).text(), "unknown key 'facng'; did you mean 'facing'?");
  EXPECT_EQ(unknown("key", "sied", keys).text(), "unknown key 'sied'; did you mean 'side'?");
  EXPECT_EQ(unknown("key", "colour", keys).text(), "unknown key 'colour'; expected side, facing or width");
  EXPECT_EQ(unknown("key", "colour", {}).text(), "unknown key 'colour'; there are none");
  EXPECT_LT(unknown("key", std::string(100'000, 'x'), keys).text().size(), 200U);
}

TEST(Words, TidyDropsOnlyTheZerosAfterThePoint) {
  EXPECT_EQ(tidy(100), "100");
  EXPECT_EQ(tidy(100, 0), "100");
  EXPECT_EQ(tidy(2.5), "2.5");
  EXPECT_EQ(tidy(2.0 / 3), "0.67");
  EXPECT_EQ(tidy(-0.001), "0");
}

TEST(Words, OnlyAWholeFiniteNumberIsANumber) {
  EXPECT_EQ(to_number(" +2.5 "), 2.5);
  EXPECT_EQ(to_number("-3"), -3);
  for (const char* text : {"", "+", "2mm", "1 2", "nan", "inf", "1e999", "+-3"}) {
    EXPECT_FALSE(to_number(text)) << text;
  }
}

TEST(Place, SaysAsMuchAsItKnows) {
  EXPECT_EQ((Place{"a.toml", 3, 7}.say("bad")), "a.toml:3:7: bad");
  EXPECT_EQ(Place{"--set"}.say("bad"), "--set: bad");
  EXPECT_EQ(Place{}.say("bad\x1b"), "bad\uFFFD");
  EXPECT_THROW(Place{}.fail("bad"), InputError);
}

TEST(Record, TheOrderOfFieldsDoesNotMatterButThatOfItemsDoes) {
  const Record first({1, 2}, {{"a", true}, {"b", "x"}});
  const Record second({1, 2}, {{"b", "x"}, {"a", true}});
  EXPECT_EQ(first, second);
  EXPECT_EQ(first.hash(), second.hash());
  EXPECT_NE(first, Record({2, 1}, first.fields()));
}

RC_GTEST_PROP(SharedList, EveryCopyStaysAsAVectorWould,
              (const std::vector<std::pair<uint8_t, uint8_t>>& changes)) {
  std::vector<std::pair<SharedList<int>, std::vector<int>>> copies(1);
  int next = 0;
  for (const auto& [dropped, added] : changes) {
    auto [list, plain] = copies[added % copies.size()];
    const SharedList<int> before = list;
    plain.resize(plain.size() - std::min<size_t>(plain.size(), dropped));
    const size_t kept = plain.size();
    list.keep_first(kept);
    for (int i = 0; i < added; ++i) list.push_back(plain.emplace_back(++next));
    RC_ASSERT(list.shared_with(before) == kept);
    copies.emplace_back(list, plain);
  }
  for (const auto& [list, plain] : copies) RC_ASSERT(std::ranges::equal(list.from(0), plain));
}

TEST(Record, SettingAFieldAndClearingItRestoresTheRecord) {
  const Record shaken = Record().with("shaken", true);
  EXPECT_TRUE(shaken["shaken"].flag());
  EXPECT_TRUE(shaken["routing"].nil());
  EXPECT_EQ(shaken.with("shaken", {}), Record());
  EXPECT_TRUE(shaken["shaken"].flag()) << "the original is unchanged";
}

TEST(Value, DifferentValuesHaveDifferentHashes) {
  const std::vector<Value> values{{},        false,    true,           0, 1, "", "1", UnitId{0},
                                  UnitId{1}, Record(), Record({1}, {})};
  for (const Value& a : values) {
    for (const Value& b : values) {
      EXPECT_EQ(a == b, &a == &b);
      EXPECT_EQ(a.hash() == b.hash(), &a == &b);
    }
  }
}

TEST(Value, MinusZeroHashesAsZero) { EXPECT_EQ(Value(-0.0).hash(), Value(0.0).hash()); }

}  // namespace
}  // namespace vedette
