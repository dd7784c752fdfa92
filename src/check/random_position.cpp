#include "check/random_position.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "check/recruiter.hpp"
#include "position/plain.hpp"
#include "table/relations.hpp"

namespace vedette::check {
namespace {

const Names kTerrainKinds{"wood", "hill", "hill", "marsh", "steep-hill", "river", "road",
                          "town", "camp", "wall", "hedge", "lake",       "cliff"};

/// Where a unit goes, by another.
struct Spot {
  size_t by = 0;
  Part edge = Part::kFront;
  bool facing_it = true;  ///< or else facing its way
  double gap = 0;
  double shift = 0;
  double turn = 0;
};

std::string written(Vec point) { return fmt::format("[{}, {}]", tidy(point.x, 3), tidy(point.y, 3)); }

/// Lays out a position, leaving out whatever has no room.
class Author {
 public:
  Author(const LoadedMix& loaded_mix, RandomPicker& picker)
      : book_(&loaded_mix.book()),
        picker_(&picker),
        recruiter_(loaded_mix, picker),
        text_(loaded_mix.head()) {
    const BookFacts& facts = loaded_mix.book().facts();
    ground_ = {facts.table_width, facts.table_depth};
    if (const auto kind = loaded_mix.grid()) lay_grid({*kind, facts.cell, kCellsAcross, kCellsAcross});
  }

  std::string write() && {
    while (units_.size() < 2) add_principals();
    for (int i = picker_->between(0, 4); i > 0; --i) add_neighbour();
    for (int i = picker_->between(0, 3); i > 0; --i) add_bystander();
    for (int i = picker_->one_of({0, 0, 1, 2}); i > 0; --i) add_terrain();
    return text_ + units_text_;
  }

 private:
  static constexpr int kCellsAcross = 9;

  void lay_grid(const Grid& grid) {
    ground_ = {grid.width(), grid.depth(), {}, grid};
    text_ += fmt::format("[table]\ngrid = '{0}'\ncolumns = {1}\nrows = {1}\n", name_of(grid.kind, kGridNames),
                         kCellsAcross);
  }

  double share_of(double whole, int least_percent, int most_percent) {
    return std::round(whole * picker_->between(least_percent, most_percent) / 100);
  }
  double move_of(size_t unit) {
    const auto& stats = units_[unit].profile->stats;
    return stats.contains("move") ? stats.at("move") : 100;
  }
  Part any_edge() { return static_cast<Part>(picker_->between(0, 3)); }
  size_t anybody() {
    return picker_->between(0, picker_->one_in(3) ? static_cast<int>(units_.size()) - 1 : 1);
  }
  bool is_red(size_t unit) { return units_[unit].profile->side == "red"; }

  [[nodiscard]] Pose pose_at(const Spot& spot, const Profile& profile) const {
    const Unit& other = units_[spot.by];
    const auto stand = spot.facing_it ? pose_against : pose_next_to;
    Pose pose = stand(profile, other, spot.edge, spot.gap);
    pose = pose.shifted(rotated({spot.shift, 0}, pose.facing));
    if (const auto& grid = ground_.grid) {
      const Angle bearing = other.pose.facing + Angle::from_degrees(90.0 * static_cast<int>(spot.edge));
      const int steps = 1 + static_cast<int>(spot.gap / grid->size.mm());
      const Lean lean = spot.shift < 0 ? Lean::kLeft : Lean::kRight;
      const Cell cell = grid->ray(grid->cell_at(other.pose.point()), bearing, steps, lean).back();
      return Pose::at(grid->centre(cell), pose.facing + Angle::from_degrees(spot.turn));
    }
    // Turning about this corner takes the other one away, so a unit in contact stays so.
    const Vec corner = pose.to_table({std::copysign(profile.width.mm() / 2, -spot.turn), 0});
    return pose.turned_about(corner, Angle::from_degrees(spot.turn));
  }

  void add(Recruit recruit, bool red, Pose pose) {
    const auto& grid = ground_.grid;
    if (grid) pose = Pose::at(grid->centre(grid->cell_at(pose.point())), grid->nearest_facing(pose.facing));
    recruit.profile.side = red ? "red" : "blue";
    const Unit unit{.profile = std::make_shared<const Profile>(std::move(recruit.profile)), .pose = pose};
    const auto in_the_way = [&](const Unit& other) { return overlaps(room_of(unit), room_of(other)); };
    const bool on_table = grid ? grid->holds(grid->cell_at(pose.point())) : ground_.holds(unit.base());
    if (!on_table || std::ranges::any_of(units_, in_the_way)) return;
    units_.push_back(unit);
    units_text_ +=
        fmt::format("[[unit]]\nid = '{0}-{1}'\nside = '{0}'\n{2}at = {3}\nfacing = {4}\n", unit.profile->side,
                    units_.size(), recruit.keys, written(pose.point()), tidy(pose.facing.degrees(), 6));
  }

  void add(const Spot& spot, bool red) {
    Recruit recruit = recruiter_.next();
    const Pose pose = pose_at(spot, recruit.profile);
    add(std::move(recruit), red, pose);
  }

  [[nodiscard]] Shape room_of(const Unit& unit) const {
    const auto& grid = ground_.grid;
    return grid ? Shape::circle(unit.pose.point(), grid->size.mm() / 3) : unit.base();
  }

  void add_principals() {
    constexpr int kMostTries = 200;
    if (++tries_ > kMostTries) throw InputError("the rulebook's table has no room for two of its units");
    units_.clear();
    units_text_.clear();
    const double y = picker_->one_in(4) ? picker_->between(10, 120) : ground_.depth.mm() / 2;
    const int facing = picker_->one_in(2) ? 0 : picker_->between(0, 359);
    add(recruiter_.next(), true, Pose::at({ground_.width.mm() / 2, y}, Angle::from_degrees(facing)));
    if (units_.empty()) return;
    Spot spot{.edge = picker_->one_in(3) ? any_edge() : Part::kFront};
    if (picker_->one_in(2)) spot.gap = share_of(move_of(0), 2, picker_->one_in(4) ? 200 : 60);
    add(askew(spot), false);
  }

  Spot askew(Spot spot) {
    if (picker_->one_in(4)) spot.shift = share_of(units_[spot.by].profile->width.mm(), -90, 90);
    if (picker_->one_in(6)) spot.turn = picker_->between(-60, 60);
    return spot;
  }

  /// A rear rank, a friend in line, or another enemy.
  void add_neighbour() {
    Spot spot{.by = anybody(), .facing_it = picker_->one_in(3)};
    spot.edge = spot.facing_it ? any_edge() : picker_->one_of({Part::kRear, Part::kLeft, Part::kRight});
    if (picker_->one_in(6)) spot.gap = picker_->between(1, 40);
    add(askew(spot), is_red(spot.by) != spot.facing_it);
  }

  /// Most stand where a retreat will go.
  void add_bystander() {
    Spot spot{.by = anybody(), .facing_it = picker_->one_in(3)};
    spot.edge = picker_->one_in(3) ? picker_->one_of({Part::kLeft, Part::kRight}) : Part::kRear;
    spot.gap = share_of(move_of(spot.by), 1, picker_->one_of({20, 60, 150}));
    spot.shift = share_of(units_[spot.by].profile->width.mm(), -100, 100);
    spot.turn = picker_->one_in(2) ? 0 : picker_->between(-179, 180);
    add(spot, is_red(spot.by) != picker_->one_in(4));
  }

  void add_terrain() {
    const std::string kind = picker_->one_of(kTerrainKinds);
    const size_t near = anybody();
    const Vec offset{share_of(move_of(near), -40, 40), share_of(move_of(near), -80, 30)};
    const Vec middle = units_[near].pose.to_table(offset);
    const double least = ground_.grid ? ground_.grid->size.mm() * 1.2 : 20;
    Outline outline;
    Names points;
    for (int corner = 0; corner < 5; ++corner) {
      const Vec spoke{0, least + share_of(move_of(near), 0, 50)};
      outline.points.push_back(middle + rotated(spoke, Angle::from_degrees(72.0 * corner)));
      points.push_back(written(outline.points.back()));
    }
    const auto on_it = [&](const Unit& unit) { return outline.separation_from(room_of(unit)) < 0; };
    if (book_->terrain_defaults(kind, {}).impassable() && std::ranges::any_of(units_, on_it)) return;
    if (!ground_.holds(Shape::circle(middle, 1))) return;
    text_ += fmt::format("[[terrain]]\nkind = '{}'\noutline = {}\n", kind, written_list(points));
  }

  Book* book_;
  RandomPicker* picker_;
  Recruiter recruiter_;
  Ground ground_;
  std::vector<Unit> units_;
  int tries_ = 0;
  std::string text_;
  std::string units_text_;
};

}  // namespace

std::string random_position(const LoadedMix& loaded_mix, RandomPicker& picker) {
  return Author(loaded_mix, picker).write();
}

}  // namespace vedette::check
