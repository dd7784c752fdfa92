#include <algorithm>
#include <array>

#include "report/svg/map.hpp"

namespace vedette::svg {
namespace {

using Kind = Entry::Kind;

constexpr std::string_view kAreaInk = "#5b3f94";
constexpr double kBadge = 6.5;

Vec middle_of(const Segment& line) { return midpoint(line.from, line.to); }

void paint_contact(Canvas& canvas, const Segment& line, std::string_view role) {
  const Shape bar = Shape::line(line).grown(line.length() < kBadge ? 4 : 2.2);
  canvas.shape(bar, {.role = role, .fill = "#ffc933", .stroke = kInk, .width = 0.8});
}

/// A diamond with a minus sign: an overlap tells against the unit overlapped.
void paint_overlap(Canvas& canvas, const Segment& line, std::string_view role) {
  constexpr double kReach = kBadge + 2;
  const Vec at = middle_of(line);
  canvas.polygon(
      std::array{at + Vec{kReach, 0}, at + Vec{0, kReach}, at - Vec{kReach, 0}, at - Vec{0, kReach}},
      {.role = role, .fill = "#f58a1f", .stroke = kInk});
  canvas.line({at - Vec{3.5, 0}, at + Vec{3.5, 0}}, {.stroke = kInk, .width = 1.8});
}

/// A disc with a plus sign.
void paint_support(Canvas& canvas, const Segment& line, std::string_view role) {
  const Vec at = middle_of(line);
  if (line.length() > 0) canvas.line(line, {.stroke = "#1d6b35", .width = 1.5, .dashes = "2 3"});
  canvas.shape(Shape::circle(at, kBadge), {.role = role, .fill = "#bfe8c4", .stroke = kInk});
  for (const Vec arm : {Vec{3.5, 0}, Vec{0, 3.5}})
    canvas.line({at - arm, at + arm}, {.stroke = kInk, .width = 1.6});
}

void paint_ruler(Canvas& canvas, const Segment& line, const Pen& pen) {
  canvas.line(line, {.stroke = kCloth, .width = 3.5, .opacity = 0.7});
  canvas.line(line, pen);
  const Vec tick = line.length() > 0 ? turned_right(normalised(line.to - line.from)) * 5 : Vec{5, 0};
  for (const Vec end : {line.from, line.to})
    canvas.line({end - tick, end + tick}, {.stroke = pen.stroke, .width = 1.4});
}

void mark(Map& map, const Segment& line, std::string_view meaning,
          void (*paint)(Canvas&, const Segment&, std::string_view)) {
  paint(map.marks, line, meaning);
  map.labels.claim(Shape::circle(middle_of(line), kBadge), Claim::kBase);
  Canvas sample;
  paint(sample, Legend::kSampleLine, {});
  map.legend.add(meaning, sample);
}

/// A badge goes towards one end of a shared edge, clear of the names and the pointers in the middle.
Segment badge_on(const Segment& edge) {
  const bool rightwards = edge.to.x + edge.to.y / 2 > edge.from.x + edge.from.y / 2;
  const Vec at = edge.from + (edge.to - edge.from) * (rightwards ? 0.85 : 0.15);
  return {at, at};
}

/// For units that do not touch: the ruler laid to the first, or else the gap between them before the action.
std::optional<Segment> link_of(const Scene& scene, const Entry& entry) {
  const Table& before = scene.before;
  const auto stood = [&](UnitId id) { return index_of(id) < before.units.size() && before[id].on_table(); };
  if (entry.units.size() < 2 || !std::ranges::all_of(entry.units, stood)) return std::nullopt;
  const Shape first = before[entry.units[0]].base();
  const Shape second = before[entry.units[1]].base();
  for (const Entry& other : scene.ledger) {
    if (other.kind != Kind::kMeasure || !other.line || entry.kind == Kind::kContact) continue;
    const Shape ruler = Shape::line(*other.line);
    if (meets(Shape::circle(other.line->to, 0), first) && meets(ruler, second)) return badge_on(*other.line);
  }
  return shortest_line(first, second);
}

void draw_relation(Map& map, const Entry& entry) {
  std::optional<Segment> line = entry.line ? entry.line : link_of(map.scene, entry);
  if (!line) return;
  line = map.view(entry.line && entry.kind != Kind::kContact ? badge_on(*line) : *line);
  if (entry.kind == Kind::kContact) mark(map, *line, "contact", paint_contact);
  if (entry.kind == Kind::kOverlap) mark(map, *line, "overlap", paint_overlap);
  if (entry.kind == Kind::kSupport) mark(map, *line, "support", paint_support);
}

/// A second unit in brackets goes on a line of its own, so that the caption fits between rulers.
Caption length_caption(std::string_view length, std::string_view colour) {
  const size_t bracket = length.find(" (");
  Caption caption = caption_of(length.substr(0, bracket), {.size = 11, .bold = true, .colour = colour});
  if (bracket != std::string_view::npos) {
    caption.lines.push_back({printable(length.substr(bracket + 1)), {.size = 10, .colour = colour}});
  }
  return caption;
}

void draw_measure(Map& map, const Entry& entry) {
  if (!entry.line) return;
  const Scale& scale = map.scene.facts.scale;
  const double length = entry.value.value_or(entry.line->length());
  const bool beyond = entry.limit && length > *entry.limit + kTolerance;
  Pen pen{.role = "measure", .stroke = beyond ? kAlarm : kInk, .width = 1.2, .dashes = beyond ? "6 3" : ""};
  const Segment line = map.view(*entry.line);
  paint_ruler(map.marks, line, pen);
  map.labels.claim(Shape::line(line).grown(2), Claim::kLine);

  Caption caption = length_caption(entry.label.empty() ? scale.show(length) : entry.label, pen.stroke);
  if (beyond)
    caption.lines.push_back({"limit " + scale.show(*entry.limit), {.size = 10, .colour = pen.stroke}});
  map.labels.beside(Shape::circle(middle_of(line), 2), std::move(caption));

  Canvas sample;
  pen.role = {};
  paint_ruler(sample, Legend::kSampleLine, pen);
  map.legend.add(beyond ? "measured, beyond the limit" : "measured", sample);
}

void draw_area(Map& map, const Entry& entry) {
  if (!entry.area) return;
  const Shape area = map.view(*entry.area);
  const auto paint = [](Canvas& canvas, const Shape& shape, std::string_view role) {
    canvas.shape(shape, {.fill = kAreaInk, .opacity = 0.07});
    canvas.shape(shape, {.role = role, .stroke = kAreaInk, .dashes = "8 3 2 3"});
  };
  paint(map.under, area, "area");
  Canvas sample;
  paint(sample, Legend::sample_box(), {});
  map.legend.add("area that counted", sample);

  Caption caption = caption_of(entry.label.empty() ? entry.text : entry.label,
                               {.size = 10.5, .italic = true, .colour = kAreaInk});
  std::vector<Vec> spots;
  for (const double share : {0.8, 0.6, 0.4, 0.0}) {
    for (const Vec way : {Vec{0, -1}, Vec{0, 1}, Vec{1, 0}, Vec{-1, 0}}) {
      const Vec spot = area.centre() + way * ((area.along(way).high - dot(area.centre(), way)) * share);
      if (meets(area, Shape::circle(spot, 0))) spots.push_back(spot);
    }
  }
  map.labels.at_any(std::move(spots), std::move(caption));
}

}  // namespace

void draw_marks(Map& map) {
  // A fight of several rounds repeats its entries, and each is drawn once.
  constexpr std::array kLayers{std::pair(Kind::kContact, &draw_relation),
                               std::pair(Kind::kMeasure, &draw_measure), std::pair(Kind::kArea, &draw_area),
                               std::pair(Kind::kSupport, &draw_relation),
                               std::pair(Kind::kOverlap, &draw_relation)};
  for (const auto& [kind, draw] : kLayers) {
    std::vector<const Entry*> drawn;
    for (const Entry& entry : map.scene.ledger) {
      const auto same = [&](const Entry* other) {
        return other->line == entry.line && other->area == entry.area &&
               (entry.line || other->units == entry.units);
      };
      if (entry.kind != kind || std::ranges::any_of(drawn, same)) continue;
      drawn.push_back(&entry);
      draw(map, entry);
    }
  }
}

}  // namespace vedette::svg
