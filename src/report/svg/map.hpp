#pragma once

#include "report/svg/labels.hpp"
#include "report/svg/legend.hpp"
#include "report/svg/scene.hpp"

namespace vedette::svg {

/// The view of the table, as its layers are drawn.
struct Map {
  Map(const Scene& shown, const View& frame) : scene(shown), view(frame), labels(view) {}

  const Scene& scene;
  View view;
  Labels labels;
  Legend legend;
  Canvas ground;
  Canvas under;  ///< on the ground, under the bases
  Canvas bases;
  Canvas marks;  ///< over the bases
  Canvas names;  ///< over everything
};

/// The cloth, the terrain and the table's edge.
void draw_ground(Map& map);
void draw_bases(Map& map);
/// Contacts, overlaps, supports, areas and rulers.
void draw_marks(Map& map);
void draw_moves(Map& map);
void draw_objectives(Map& map);

/// Adds the objectives, the ground and the labels, and puts the map on the page over its scale and legend.
/// Returns the height that they take.
double finish_map(Canvas& page, Vec corner, Map& map);

/// A round length in the rulebook's units, and the height that it takes.
double draw_scale_bar(Canvas& canvas, Vec corner, const Scale& scale, double zoom);

}  // namespace vedette::svg
