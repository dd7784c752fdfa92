#pragma once

#include <optional>

#include "report/svg/canvas.hpp"
#include "report/svg/view.hpp"

namespace vedette::svg {

/// Lines of text that stay together, each centred.
struct Caption {
  struct Line {
    std::string text;
    Font font;
  };
  std::vector<Line> lines;

  [[nodiscard]] Vec size() const;
  void draw(Canvas& canvas, Vec centre, double degrees, std::string_view halo) const;
};

/// A caption of any text, wrapped to a width that suits a map.
Caption caption_of(std::string_view text, const Font& font);

/// What covering a thing costs. No label ever lies on a base or on other text.
enum class Claim : uint8_t { kLine = 1, kBase = 4, kText = 16 };

/// Finds room on the map for labels, once everything else has claimed its ground.
class Labels {
 public:
  explicit Labels(const View& view) : view_(view) {}

  void claim(const Shape& ground, Claim claim);
  /// The sum of the claims that a shape would cover.
  [[nodiscard]] int cost_of(const Shape& shape) const;

  /// Asks for a label beside its subject, or further off with a line to it.
  void beside(const Shape& subject, Caption caption);
  /// Asks for a label at the first of these spots that is free, or else beside the first.
  void at_any(std::vector<Vec> spots, Caption caption);

  /// Places them in the order asked for. One for which the map has no room is left out.
  void draw(Canvas& canvas);

 private:
  struct Claimed {
    Shape ground;
    Shape bounds;
    Claim claim;
  };
  struct Request {
    Shape subject;
    std::vector<Vec> spots;
    Caption caption;
  };

  [[nodiscard]] bool allowed(const Shape& box) const;
  [[nodiscard]] std::optional<Shape> free_spot(const Request& request) const;
  [[nodiscard]] std::optional<Shape> room_beside(const Request& request) const;
  [[nodiscard]] double awkwardness(const Shape& box, const Shape& subject) const;

  View view_;
  std::vector<Claimed> claimed_;
  std::vector<Request> requests_;
};

}  // namespace vedette::svg
