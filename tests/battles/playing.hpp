#pragma once

#include <string>

#include "players/worker_pool.hpp"
#include "position/position_file.hpp"
#include "system/files.hpp"

namespace vedette::testing {

/// A position, with a worker to play it from. `source` is a file in examples/battles, or the text of one.
struct Field {
  explicit Field(const std::string& source, const Settings& settings = {})
      : setup(read(source, settings)),
        worker(setup.book, setup.orders, *setup.state.table.ground, setup.book->facts().turns) {
    worker.turn_limit =
        static_cast<int>(setup.state.notes["scenario"]["turns"].get_or(1.0 * worker.turn_limit));
  }

  static Setup read(const std::string& source, const Settings& settings) {
    if (!source.ends_with(".toml")) return read_position(source, "test.toml", settings);
    const std::string path = VEDETTE_SOURCE_DIR "/examples/battles/" + source;
    return read_position(read_file(path), path, settings);
  }

  Setup setup;
  Worker worker;
};

}  // namespace vedette::testing
