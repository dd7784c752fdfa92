#include "reader/scrawl.hpp"
#include "report/svg.hpp"
#include "support/umpiring.hpp"
#include "table/cells.hpp"

namespace vedette::scrawl {
namespace {

using ::testing::Contains;

const std::string kHexes = kHouse + "[table]\ngrid = 'hex'\ncolumns = 9\nrows = 9\n";
const std::string kSquares = kHouse + "[table]\ngrid = 'square'\ncell = 60\nwidth = 500\ndepth = 500\n";
const std::string kCentre = unit("a", "cell = [5, 5]");
const Settings kNeedsHexes{.use = {VEDETTE_SOURCE_DIR "/tests/grids/on-hexes.lua"}};

/// "5,6 facing 180".
std::string place_of(const Setup& setup, size_t index) {
  return cell_of(Survey(setup.state.table), unit_id(index)).name() + " facing " +
         tidy(nth(setup, index).pose.facing.degrees());
}

std::string placed(const std::string& table, const std::string& keys) {
  return place_of(read(table + kCentre + unit("b", keys)), 1);
}

/// The edge of the first unit that another touches, or "none".
std::string edge_touched(const Setup& setup, size_t first, size_t second) {
  const auto contact = contact_between(*setup.state.table.ground, nth(setup, first), nth(setup, second));
  return contact ? name_of(contact->mine, kPartNames) : "none";
}

TEST(GridPosition, UnitsStandInTheMiddleOfCells) {
  const auto setup = read(kSquares + kCentre);
  EXPECT_EQ(nth(setup, 0).pose, pose(270, 280, 0));
  EXPECT_EQ(setup.state.table.ground->cells().columns, 8);
  EXPECT_EQ(placed(kSquares, "at = [61, 59]\nfacing = 90"), "2,1 facing 90");
}

TEST(GridPosition, UnitsArePlacedByOthers) {
  EXPECT_EQ(placed(kSquares, "against = 'a'\ngap = 2"), "5,8 facing 180");
  EXPECT_EQ(placed(kHexes, "against = 'a'"), "5,6 facing 180");
  EXPECT_EQ(placed(kHexes, "against = 'a'\nedge = 'left'"), "4,5 facing 90");
  EXPECT_EQ(placed(kHexes, "behind = 'a'"), "4,4 facing 0");
  EXPECT_EQ(placed(kHexes, "right_of = 'a'\ngap = 1"), "7,5 facing 0");
  EXPECT_EQ(place_of(read(kHexes + kCentre + unit("b", "against = 'a'") + unit("c", "against = 'a'")), 2),
            "4,6 facing 180");
}

TEST(GridPosition, ABaseTooLargeForACellIsMadeSmaller) {
  const auto setup = read(kSquares + unit("a", "cell = [1, 1]", "war-wagons"));
  EXPECT_THAT(remarks_of(setup), ElementsAre("a: its base is made 30 by 60 mm, to fit a cell"));
}

TEST(GridPosition, FaultsAreNamed) {
  const auto with_b = [](const std::string& keys) { return refusal(kHexes + kCentre + unit("b", keys)); };
  EXPECT_THAT(with_b("cell = [5, 5]"), HasSubstr("'b' and 'a' are both in cell 5,5"));
  EXPECT_THAT(with_b("cell = [10, 1]"), HasSubstr("cell 10,1 is off the grid, which has 9 columns"));
  EXPECT_THAT(with_b("cell = 3"), HasSubstr("[column, row]"));
  EXPECT_THAT(with_b("cell = [1, 1]\nfacing = 45"), HasSubstr("a multiple of 30 on a hex grid"));
  EXPECT_THAT(with_b("behind = 'a'\ngap = 7"), HasSubstr("'b' is off the table"));
  EXPECT_THAT(with_b("behind = 'a'\nshift = 7"), HasSubstr("'shift' has no meaning on a grid"));
  EXPECT_THAT(with_b("cell = [1, 1]\n[[terrain]]\nkind = 'lake'\ncells = [[1, 1]]"), HasSubstr("impassable"));
  EXPECT_THAT(with_b("cell = [1, 1]\n[[terrain]]\nkind = 'wall'\noutline = [[0, 0], [5, 0], [0, 5]]"),
              HasSubstr("covers the centre of no cell"));
  EXPECT_THAT(with_b("cell = [1, 1]\n[action]\ndo = 'move'\ncell = [1, 20]"), HasSubstr("off the grid"));
  EXPECT_THAT(refusal(kHouse + kCentre), HasSubstr("'cell' needs a grid"));
  EXPECT_THAT(refusal(kHouse + "[table]\ngrid = 'hex'\ncell = 5\n" + kCentre), HasSubstr("from 1 to 200"));
}

TEST(GridPosition, GroundsThatDisagreeAreRefusedByName) {
  const std::string free = VEDETTE_SOURCE_DIR "/tests/grids/off-grids.lua";
  EXPECT_THAT(refusal(kSquares + kCentre, kNeedsHexes),
              HasSubstr("on-hexes needs a hex grid, and this position is on a square grid"));
  EXPECT_THAT(refusal(kHexes + kCentre, {.use = {free}}), HasSubstr("off-grids needs a free table"));
  EXPECT_THAT(refusal(kHouse + kA, {.use = {kNeedsHexes.use[0], free}}),
              HasSubstr("on-hexes needs a hex grid, and off-grids needs a free table"));
}

TEST(GridPosition, ARulebookCanHaveAGrid) {
  const auto setup =
      read("rules = '" VEDETTE_SOURCE_DIR "/tests/grids/boxes.lua'\n" + unit("a", "at = [250, 50]"));
  EXPECT_EQ(place_of(setup, 0), "3,1 facing 0");
  EXPECT_THAT(setup.book->mechanics(), Contains("grid-move"));
}

TEST(GridPosition, ItIsWrittenAsItWasRead) {
  const auto setup = read(kHexes + kCentre + unit("b", "cell = [2, 3]\nfacing = 210") +
                          unit("c", "inside = 'b'", "general") + unit("d", "status = 'destroyed'") +
                          "[[terrain]]\nkind = 'wood'\noutline = [[0, 0], [110, 0], [110, 50], [0, 50]]\n"
                          "[action]\ndo = 'move'\nunit = 'a'\ncell = [5, 7]\nvia = [[4, 6]]");
  const auto again = read(write_position(setup, "test.toml"));
  EXPECT_TRUE(again.state.table.units == setup.state.table.units);
  EXPECT_TRUE(again.action == setup.action);
  EXPECT_THAT(again.state.table.ground->terrain.at(0).cells, ElementsAre(Cell{1, 1}, Cell{2, 1}));
}

TEST(GridPosition, TheRulingGivesEachCell) {
  const auto ruling = testing::rule(kHexes + kCentre + unit("b", "inside = 'a'", "general") +
                                        "[action]\ndo = 'move'\nunit = 'a'\ncell = [7, 5]",
                                    "");
  EXPECT_EQ(ruling["units"]["a"]["cell"].dump(), "[7,5]");
  EXPECT_EQ(ruling["units"]["b"]["cell"].dump(), "[7,5]");
}

TEST(GridPosition, ThePictureHasCellsTerrainAndThoseInsideOthers) {
  const auto setup = read(kHexes + kCentre + unit("marshal", "inside = 'a'", "general") +
                          "[[terrain]]\nkind = 'wood'\ncells = [[6, 5]]");
  EXPECT_THAT(draw_svg(setup, setup.state, {}, nullptr),
              AllOf(HasSubstr("class=\"cell\""), HasSubstr(">5,5<"), HasSubstr("class=\"terrain\""),
                    HasSubstr("class=\"guest\""), HasSubstr(">marshal<")));
}

TEST(Carrying, EveryEngagementKeepsItsEdgeAtAnyAngle) {
  for (int facing = 0; facing < 360; facing += 7) {
    const auto setup = read(kHouse + unit("a", "at = [300, 300]\nfacing = " + std::to_string(facing)) +
                                unit("b", "against = 'a'") + unit("c", "against = 'a'\nedge = 'right'") +
                                unit("d", "against = 'a'\nedge = 'rear'") + unit("e", "behind = 'b'"),
                            kNeedsHexes);
    EXPECT_THAT((Names{edge_touched(setup, 0, 1), edge_touched(setup, 0, 2), edge_touched(setup, 0, 3),
                       edge_touched(setup, 0, 4), edge_touched(setup, 1, 4), edge_touched(setup, 2, 0)}),
                ElementsAre("front", "right", "rear", "none", "rear", "front"))
        << facing;
  }
}

TEST(Carrying, EnemiesWhoAreApartStayApartAndTheRemarksSayWhatWasDone) {
  const auto setup = read(kHouse + unit("a", "at = [320, 300]") + unit("b", "against = 'a'\ngap = 5") +
                              "[[terrain]]\nkind = 'wall'\noutline = [[0, 0], [5, 0], [0, 5]]",
                          kNeedsHexes);
  EXPECT_EQ(edge_touched(setup, 0, 1), "none");
  EXPECT_THAT(remarks_of(setup), ElementsAre(StartsWith("on-hexes needs a hex grid"), HasSubstr("left out"),
                                             "a: in cell 7,7, facing 0", StartsWith("b: in cell")));
}

TEST(Carrying, MoreEnemiesOnAnEdgeThanItHasCellsAreRefused) {
  std::string text = kHouse + unit("a", "at = [300, 300]\nwidth = 160");
  for (const int shift : {-60, -20, 20, 60})
    text += unit("b" + std::to_string(shift), "against = 'a'\nshift = " + std::to_string(shift));
  EXPECT_THAT(refusal(text, kNeedsHexes), HasSubstr("no free cell for 'b60' on the front of 'a'"));
}

}  // namespace
}  // namespace vedette::scrawl
