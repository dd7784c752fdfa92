#include "report/svg/labels.hpp"

#include <algorithm>
#include <array>
#include <limits>

namespace vedette::svg {
namespace {

constexpr Vec kPadding{6, 3};
/// A label further than this from its subject gets a line to it.
constexpr double kPlainlyBeside = 9;

/// A cheap test that spares most of the exact ones. Both are upright rectangles, as from bounds_of().
bool bounds_meet(const Shape& a, const Shape& b) {
  const auto least = [](const Shape& bounds) { return bounds.corners()[3]; };
  const auto most = [](const Shape& bounds) { return bounds.corners()[1]; };
  return least(a).x <= most(b).x && least(b).x <= most(a).x && least(a).y <= most(b).y &&
         least(b).y <= most(a).y;
}

/// A box `gap` clear of the subject, on one side of it.
Shape box_off(const Shape& subject, Vec size, Vec way, double gap) {
  const Shape box = rectangle(subject.centre(), size);
  double near = 0;
  double far = subject.reach() + norm(size) + gap;
  while (far - near > 1) {
    const double middle = (near + far) / 2;
    (separation(box.shifted(way * middle), subject) < gap ? near : far) = middle;
  }
  return box.shifted(way * far);
}

}  // namespace

Vec Caption::size() const {
  Vec size;
  for (const Line& line : lines) {
    size = {std::max(size.x, text_width(line.text, line.font)), size.y + line.font.line_height()};
  }
  return size;
}

void Caption::draw(Canvas& canvas, Vec centre, double degrees, std::string_view halo) const {
  const Vec down = Angle::from_degrees(-degrees).direction();
  double top = -size().y / 2;
  for (const Line& line : lines) {
    canvas.text(centre + down * (top + line.font.line_height() / 2), line.text, line.font,
                {.align = Align::kCentre, .degrees = degrees, .halo = halo});
    top += line.font.line_height();
  }
}

Caption caption_of(std::string_view text, const Font& font) {
  constexpr double kWidest = 170;
  Caption caption;
  for (std::string& line : wrapped(text, font, kWidest, 3)) caption.lines.push_back({std::move(line), font});
  return caption;
}

void Labels::claim(const Shape& ground, Claim claim) {
  claimed_.push_back({ground, bounds_of({&ground, 1}), claim});
}

int Labels::cost_of(const Shape& shape) const {
  const Shape bounds = bounds_of({&shape, 1});
  int cost = 0;
  for (const Claimed& other : claimed_) {
    if (bounds_meet(bounds, other.bounds) && overlaps(shape, other.ground))
      cost += static_cast<int>(other.claim);
  }
  return cost;
}

void Labels::beside(const Shape& subject, Caption caption) {
  requests_.push_back({subject, {}, std::move(caption)});
}

void Labels::at_any(std::vector<Vec> spots, Caption caption) {
  if (spots.empty()) return;
  const Shape first = Shape::circle(spots.front(), 0);
  requests_.push_back({first, std::move(spots), std::move(caption)});
}

bool Labels::allowed(const Shape& box) const {
  return view_.holds(box) && std::ranges::none_of(claimed_, [&](const Claimed& other) {
           return other.claim != Claim::kLine && bounds_meet(box, other.bounds) &&
                  overlaps(box, other.ground);
         });
}

std::optional<Shape> Labels::free_spot(const Request& request) const {
  const Vec size = request.caption.size() + kPadding;
  // Well clear of the rest if it can be, so that two labels are not read as one.
  for (const double clearance : {25.0, 0.0}) {
    for (const Vec spot : request.spots) {
      const Shape box = rectangle(spot, size);
      if (view_.holds(box) && cost_of(box.grown(clearance)) == 0) return box;
    }
  }
  return std::nullopt;
}

/// In pixels of distance: going this much further off is as bad as what the box and its line would cover.
double Labels::awkwardness(const Shape& box, const Shape& subject) const {
  constexpr double kPerLineCovered = 45;
  constexpr double kPerClaimCrossed = 10;
  constexpr double kAmbiguous = 40;
  const Segment leader = shortest_line(subject, box);
  double cost = leader.length() + kPerLineCovered * cost_of(box);
  if (leader.length() > kPlainlyBeside) {
    const Vec start = leader.from + normalised(leader.to - leader.from) * (kPlainlyBeside / 2);
    cost += kPerClaimCrossed * cost_of(Shape::line({start, leader.to}).grown(1));
    return cost;
  }
  // With no line to its subject, a name is read as that of the base nearest to its middle.
  const Shape middle = Shape::circle(box.centre(), 0);
  const double own_gap = separation(middle, subject);
  const auto is_subject = [&](const Claimed& other) { return other.ground == subject; };
  const auto is_rival = [&](const Claimed& other) {
    return other.claim == Claim::kBase && separation(middle, other.ground) < own_gap - 1;
  };
  const bool ambiguous = std::ranges::any_of(claimed_, is_subject) && std::ranges::any_of(claimed_, is_rival);
  return ambiguous ? cost + kAmbiguous : cost;
}

std::optional<Shape> Labels::room_beside(const Request& request) const {
  constexpr std::array kGaps{3.0, 14.0, 28.0, 45.0, 65.0, 90.0, 120.0, 160.0, 210.0};
  constexpr std::array kBearings{90, 270, 180, 0, 45, 135, 225, 315, 70, 110, 250, 290, 20, 160, 200, 340};
  constexpr double kClearlyBetter = 1.5;
  const Vec size = request.caption.size() + kPadding;
  std::optional<Shape> best;
  double least = std::numeric_limits<double>::infinity();
  for (const double gap : kGaps) {
    if (gap >= least) break;
    for (const int bearing : kBearings) {
      const Shape box = box_off(request.subject, size, Angle::from_degrees(bearing).direction(), gap);
      if (!allowed(box)) continue;
      const double cost = awkwardness(box, request.subject);
      if (cost + kClearlyBetter > least) continue;
      least = cost;
      best = box;
    }
  }
  return best;
}

void Labels::draw(Canvas& canvas) {
  constexpr size_t kMostLabels = 150;  // more than a map holds
  if (requests_.size() > kMostLabels) requests_.resize(kMostLabels);
  Canvas captions;
  for (const Request& request : requests_) {
    const std::optional<Shape> spot = free_spot(request);
    const std::optional<Shape> box = spot ? spot : room_beside(request);
    if (!box) continue;
    const Segment leader = shortest_line(request.subject, *box);
    if (!spot && leader.length() > kPlainlyBeside) {
      canvas.line(leader, {.role = "leader", .stroke = kFaintInk, .width = 0.7});
      canvas.shape(Shape::circle(leader.from, 1.6), {.fill = kFaintInk});
      claim(Shape::line(leader).grown(1), Claim::kLine);
    }
    request.caption.draw(captions, box->centre(), 0, kCloth);
    claim(*box, Claim::kText);
  }
  canvas.insert(captions);
}

}  // namespace vedette::svg
