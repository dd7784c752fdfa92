#include <algorithm>
#include <array>

#include "report/svg/map.hpp"

namespace vedette::svg {
namespace {

constexpr Pen kGhost{.stroke = kFaintInk, .width = 1.1, .dashes = "4 3"};
constexpr double kArrowWidth = 4.5;

void paint_arrow(Canvas& canvas, const Segment& line, std::string_view role) {
  const Vec way = normalised(line.to - line.from);
  const Vec neck = line.to - way * std::min(10.0, line.length());
  const Vec side = turned_right(way);
  const std::array outline{
      line.from + side * 1.4,          neck + side * 1.4, neck + side * (kArrowWidth + 1), line.to,
      neck - side * (kArrowWidth + 1), neck - side * 1.4, line.from - side * 1.4};
  canvas.polygon(outline, {.role = role, .fill = kInk, .stroke = kPaper, .width = 0.8});
}

/// The part of the line between two centres that ends short of the base moved to.
Segment short_of(const Shape& base, Segment line) {
  const Vec way = normalised(line.to - line.from);
  line.to = line.from + way * std::max(0.0, base.along(way).low - dot(line.from, way) - kArrowWidth);
  return line;
}

/// From the old place to the new if that is clear, and otherwise along a flank, where it covers least.
Segment arrow_between(const Map& map, const Shape& from, const Shape& to) {
  constexpr double kShortestDirect = 40;
  const Segment travel{from.centre(), to.centre()};
  const Vec side = turned_right(normalised(travel.to - travel.from));
  const double half = to.along(side).high - dot(to.centre(), side);
  const auto cost_of = [&](const Segment& arrow) {
    return map.labels.cost_of(Shape::line(arrow).grown(kArrowWidth));
  };
  const auto best_at = [&](double offset) {
    const Vec shift = side * offset;
    return std::ranges::min(
        {Segment{travel.from + shift, travel.to + shift}, Segment{travel.from - shift, travel.to - shift}},
        {}, cost_of);
  };
  const Segment direct = short_of(to, travel);
  if (direct.length() >= kShortestDirect && cost_of(direct) == 0) return direct;
  // An arrow on a neighbour's base would be taken for the neighbour's move.
  const Segment outside = best_at(half + 10);
  return cost_of(outside) < static_cast<int>(Claim::kBase) ? outside : best_at(half - 8);
}

/// The outline that a unit has left, with a heavier front edge.
void draw_ghost(Map& map, const Shape& outline, const Unit& unit, const Pose& pose) {
  Pen pen = kGhost;
  pen.role = "ghost";
  map.under.shape(outline, pen);
  const double half = unit.profile->round ? 0 : unit.profile->width.mm() / 2;
  const Segment front{pose.to_table({-half, 0}), pose.to_table({half, 0})};
  map.under.line(map.view(front), {.stroke = kFaintInk, .width = 2.5});
  map.legend.add("where it stood", kGhost);
}

void draw_move(Map& map, const Entry& move) {
  constexpr double kShortestArrow = 3;
  const Unit& unit = map.scene.table[move.units.front()];
  const Shape from = map.view(map.scene.base_before(move));
  const Shape to = map.view(unit.base_at(move.to.value_or(unit.pose)));
  Caption verb = caption_of(move.label.empty() ? "moves" : move.label, {.size = 11, .italic = true});

  draw_ghost(map, from, unit, move.from.value_or(unit.pose));
  if (norm(to.centre() - from.centre()) < kShortestArrow) {
    map.labels.beside(to, std::move(verb));
    return;
  }
  const Segment arrow = arrow_between(map, from, to);
  paint_arrow(map.marks, arrow, "move");
  map.labels.claim(Shape::line(arrow).grown(kArrowWidth), Claim::kBase);
  map.labels.beside(Shape::line(arrow).grown(kArrowWidth), std::move(verb));
  Canvas sample;
  paint_arrow(sample, Legend::kSampleLine, {});
  map.legend.add("move", sample);
}

}  // namespace

void draw_moves(Map& map) {
  for (const Entry& entry : map.scene.ledger) {
    if (is_move(entry)) draw_move(map, entry);
  }
  for (const Figure& figure : map.scene.figures) {
    const Unit* old = map.scene.before_reforming(figure);
    if (old != nullptr) draw_ghost(map, map.view(old->base()), *old, old->pose);
  }
}

}  // namespace vedette::svg
