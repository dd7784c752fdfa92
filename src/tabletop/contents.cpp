#include "tabletop/contents.hpp"

#include <random>

#include "play/actions.hpp"
#include "play/recording.hpp"
#include "position/position_file.hpp"

namespace vedette::tabletop {

Setup Contents::now(const Desk& desk) const {
  if (!game || game->untouched()) return desk.setup;
  Setup setup = carried_forward(desk.setup, game->chronicle.latest());
  if (game->paused) setup.action = game->paused->action;
  return setup;
}

Contents contents_of(Setup setup) {
  setup.title = title_of(setup);
  Files scripts = enclose_scripts(setup);
  return {
      .title = setup.title,
      .rules = setup.book->facts().name,
      .units = setup.state.table.units.size(),
      .scenario = !setup.state.notes["scenario"].nil(),
      .desks = std::make_shared<Desks>(Draft{write_position(setup, {}), std::move(scripts), setup.orders}),
      .warnings = setup.warnings};
}

Contents contents_of(Chronicle chronicle) {
  Contents contents{
      .title = chronicle.title,
      .rules = chronicle.book.name,
      .units = chronicle.start.table.units.size(),
      .scenario = !chronicle.start.notes["scenario"].nil(),
      .desks = std::make_shared<Desks>(Draft{chronicle.position, chronicle.scripts, chronicle.orders})};
  contents.game = {.chronicle = std::move(chronicle), .seed = secret_seed()};
  return contents;
}

uint64_t secret_seed() {
  std::random_device entropy;
  return std::uniform_int_distribution<uint64_t>()(entropy);
}

}  // namespace vedette::tabletop
