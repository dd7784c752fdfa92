#include <array>

#include "report/svg/map.hpp"

namespace vedette::svg {
namespace {

constexpr std::string_view kGoldInk = "#7a5200";
constexpr double kPole = 16;

void paint_flag(Canvas& canvas, Vec foot) {
  const Vec top = foot - Vec{0, kPole};
  canvas.line({foot, top}, {.stroke = kInk, .width = 1.4});
  canvas.polygon(std::array{top, top + Vec{11, 4}, top + Vec{0, 8}},
                 {.fill = "#f2b705", .stroke = kInk, .width = 0.8});
}

}  // namespace

void draw_objectives(Map& map) {
  for (const Objective& objective : map.scene.objectives) {
    const Shape reach = map.view(Shape::circle(objective.at, std::clamp(objective.radius, 0.0, kLongest)));
    if (!map.view.shows(reach)) continue;
    map.under.shape(reach, {.fill = "#f2b705", .opacity = 0.12});
    map.under.shape(reach, {.role = "objective", .stroke = kGoldInk, .width = 1.3, .dashes = "2 4"});
    // Under the bases, since a unit that holds it would otherwise have its name covered.
    paint_flag(map.under, reach.centre());
    const Shape flag = rectangle(reach.centre() + Vec{4, -kPole / 2}, {14, kPole});
    map.labels.claim(flag, Claim::kBase);

    Caption caption = caption_of(objective.name, {.size = 12, .bold = true, .colour = kGoldInk});
    const std::string worth = tidy(objective.points) + (objective.points == 1 ? " point" : " points");
    const Font small{.size = 10, .colour = kGoldInk};
    caption.lines.push_back(
        {shortened(objective.side.empty() ? worth : worth + " to " + objective.side, small, 170), small});
    map.labels.beside(flag, std::move(caption));
    Canvas sample;
    paint_flag(sample, {-4, kPole / 2});
    map.legend.add("objective", sample);
  }
}

}  // namespace vedette::svg
