#include <gmock/gmock.h>

#include "report/chances.hpp"
#include "report/text/working.hpp"

namespace vedette::text {
namespace {

using Kind = Entry::Kind;

TEST(Chances, OnlyTheImpossibleAndTheCertainGetRoundFigures) {
  EXPECT_EQ(percentage(0), "0%");
  EXPECT_EQ(percentage({1, 46656}), "<0.1%");
  EXPECT_EQ(percentage({1, 1296}), "0.1%");
  EXPECT_EQ(percentage({5, 18}), "27.8%");
  EXPECT_EQ(percentage({46655, 46656}), ">99.9%");
  EXPECT_EQ(percentage(1), "100%");
}

TEST(Chances, AnythingPossibleHasABar) {
  EXPECT_EQ(bar(0), "");
  EXPECT_EQ(bar({1, 46656}), "▏");
  EXPECT_EQ(bar({1, 16}), "█▌");
  EXPECT_EQ(display_width(bar(1)), 24);
}

TEST(Chances, LongFractionsAreLeftOut) {
  EXPECT_EQ(short_fraction({625, 1296}), "625/1296");
  EXPECT_EQ(short_fraction({1, 60'466'176}), "");
}

TEST(Chances, CondensingLosesNothingAndKeepsZeroApart) {
  for (int most = 1; most <= 120; ++most) {
    std::map<int, mpq_class> even;
    for (int count = 0; count <= most; ++count) even[count] = mpq_class(1, most + 1);
    const std::vector<Band> bands = condensed(even);
    EXPECT_LE(bands.size(), 11);
    int next = most;
    for (const Band& band : bands) {
      EXPECT_EQ(band.most, next);
      EXPECT_EQ(band.chance * (most + 1), band.most - band.least + 1);
      next = band.least - 1;
    }
    EXPECT_EQ(bands.back().most, 0);
    EXPECT_DOUBLE_EQ(mean(even), most / 2.0);
  }
}

TEST(Page, ColumnsLineUpWhateverTheScript) {
  Page page({});
  page.columns(0, {{{"足軽"}, {"3", Ink::kPlain, true}}, {{"épées"}, {"12", Ink::kPlain, true}}});
  EXPECT_EQ(std::move(page).finish(), "足軽    3\népées  12\n");
}

TEST(Page, AUsersTextCannotDriveTheTerminal) {
  Page page({.colour = true});
  page.line(0, {{"a\033[2Jb\n", Ink::kStrong}});
  EXPECT_EQ(std::move(page).finish(), "\033[1ma\uFFFD[2Jb\uFFFD\033[0m\n");
}

std::string working(const Ledger& ledger) {
  Table table;
  table.units.push_back({std::make_shared<Profile>(Profile{.name = "a", .side = "red", .type = "pikes"})});
  table.units.push_back({std::make_shared<Profile>(Profile{.name = "b", .side = "blue", .type = "bows"})});
  Page page({});
  write_working(page, ledger, table);
  return std::move(page).finish();
}

TEST(Working, InterleavedFactorsAreSetOutAsOneSumForEachUnit) {
  const auto term = [](Kind kind, size_t unit, double value, const char* text, bool house = false) {
    return Entry{.kind = kind, .text = text, .house = house, .units = {unit_id(unit)}, .value = value};
  };
  EXPECT_EQ(working({{.kind = Kind::kHeading, .text = "a v b"},
                     term(Kind::kFactor, 0, 12, "pikes"),
                     term(Kind::kFactor, 1, 2, "bows"),
                     {.kind = Kind::kOverlap, .text = "c overlaps a"},
                     {.kind = Kind::kSetting, .text = "kept for the end"},
                     term(Kind::kFactor, 0, -1, "overlapped", true),
                     term(Kind::kTotal, 0, 11, "factor"),
                     term(Kind::kTotal, 1, 2, "factor"),
                     {.kind = Kind::kRoll, .text = "a rolls 4"}}),
            R"(a v b
  c overlaps a

  a (red pikes)
     +12  pikes
      -1  overlapped (house)
    = 11  factor
  b (blue bows)
      +2  bows
     = 2  factor

  a rolls 4
)");
}

TEST(Working, AFightThatIsAllOursIsMarkedOnce) {
  EXPECT_EQ(working({{.kind = Kind::kHeading, .text = "a v b"},
                     {.kind = Kind::kContact, .text = "a touches b"},
                     {.kind = Kind::kRoll, .text = "a rolls 4", .house = true},
                     {.kind = Kind::kEffect, .text = "b loses 1", .house = true}}),
            "a v b (house)\n  a touches b\n  a rolls 4\n  b loses 1\n");
}

}  // namespace
}  // namespace vedette::text
