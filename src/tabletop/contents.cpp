#include "tabletop/contents.hpp"

#include <random>

#include "play/actions.hpp"
#include "play/recording.hpp"
#include "position/position_file.hpp"

namespace vedette::tabletop {

Setup Contents::now(const Workspace& workspace) const {
  if (!game || game->untouched()) return workspace.setup;
  Setup setup = carried_forward(workspace.setup, game->history.latest());
  if (game->paused) setup.action = game->paused->action;
  return setup;
}

Contents contents_of(Setup setup) {
  setup.title = title_of(setup);
  Files scripts = gather_scripts(setup);
  return {.title = setup.title,
          .rules = setup.book->facts().name,
          .units = setup.state.table.units.size(),
          .scenario = !setup.state.notes["scenario"].nil(),
          .workspaces = std::make_shared<WorkspacePool>(
              Draft{write_position(setup, {}), std::move(scripts), setup.orders}),
          .warnings = setup.warnings()};
}

Contents contents_of(GameHistory history) {
  Contents contents{.title = history.title,
                    .rules = history.book.name,
                    .units = history.start.table.units.size(),
                    .scenario = !history.start.notes["scenario"].nil(),
                    .workspaces = std::make_shared<WorkspacePool>(
                        Draft{history.position, history.scripts, history.orders})};
  contents.game = {.history = std::move(history), .seed = secret_seed()};
  return contents;
}

uint64_t secret_seed() {
  std::random_device entropy;
  return std::uniform_int_distribution<uint64_t>()(entropy);
}

}  // namespace vedette::tabletop
