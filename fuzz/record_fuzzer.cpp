// The input is a record. Its checksum is made good, as anyone could make it.

#include "harness.hpp"
#include "position/json_depth.hpp"
#include "record/format.hpp"
#include "vedette/tabletop.hpp"

namespace vedette::fuzz {
namespace {

std::string sealed(const std::string& text) {
  if (is_too_deep(text)) return text;
  record::Json json = record::Json::parse(text, nullptr, /*allow_exceptions=*/false);
  if (!json.is_object()) return text;
  json.erase("checksum");
  json["checksum"] = record::checksum_of(json);
  return record::compact(json);
}

}  // namespace

void try_input(const std::string& input) {
  const std::string text = sealed(input);
  const SavedGame game = SavedGame::parse(text, "fuzz.json");
  const std::string written = game.record();
  require(!refused([&] { SavedGame::parse(written, "again.json"); }), "it cannot be read back:\n" + written);

  const Playback playback(game);
  require(!playback.text().empty() && !playback.json().empty() && !playback.html().empty(),
          "nothing is told");
  refused([&] { static_cast<void>(game.position()); });
  refused([&] { static_cast<void>(Tabletop::open({"fuzz.json", text}).view()); });
}

}  // namespace vedette::fuzz
