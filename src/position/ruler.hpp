#pragma once

#include "position/node.hpp"
#include "rules/book.hpp"

namespace vedette {

/// Reads and writes lengths. It gives them in mm, to the micrometre, and never beyond kLongest.
class Ruler {
 public:
  /// Takes bare numbers as mm.
  explicit Ruler(const BookFacts& book) : book_(book.name), scale_(book.scale) {}
  /// Takes bare numbers in the measure that the node names.
  Ruler(const BookFacts& book, const Node& measure);

  /// Of either sign.
  [[nodiscard]] double length(const Node& node) const;
  /// For a number that only the rules use. It has no limit, and is not rounded if it is given in mm.
  [[nodiscard]] double exact_length(const Node& node) const;
  /// Zero or more.
  [[nodiscard]] double distance(const Node& node) const;
  /// Of a base or a table.
  [[nodiscard]] Length size(const Node& node) const;
  [[nodiscard]] Vec point(const Node& node) const;

  [[nodiscard]] const std::string& measure() const { return measure_; }
  /// TOML for a length: a bare number if a short one is exact, and otherwise millimetres.
  [[nodiscard]] std::string written(double mm) const;
  [[nodiscard]] std::string written(Vec point) const;
  /// What `exact_length` reads back as the same: a bare number if a short one will do, and otherwise text.
  [[nodiscard]] Value exactly(double mm) const;
  /// Text that is so many mm whatever the measure.
  static Value with_measure(double mm);

 private:
  [[nodiscard]] double millimetres_in(std::string_view measure, const Place& place) const;

  std::string book_;
  Scale scale_;
  std::string measure_ = "mm";
  double bare_ = 1;  ///< the measure, in mm
};

}  // namespace vedette
