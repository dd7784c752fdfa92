#include "speed/signature.hpp"

#include <algorithm>
#include <bit>

#include "base/hash.hpp"
#include "battles/playing.hpp"

namespace vedette::testing {
namespace {

class Digest {
 public:
  [[nodiscard]] uint64_t hash() const { return hash_; }

  void add(const Record& record) {
    add_numbers(record.items().size(), record.fields().size());
    for (const Value& item : record.items()) add(item);
    for (const auto& [name, value] : record.fields()) {
      hash_ = mix(hash_, name);
      add(value);
    }
  }

  void add(const State& state) {
    for (const Unit& unit : state.table.units) add(unit);
    add(state.decks);
    add(state.notes);
    add(state.verdicts);
  }

 private:
  /// Adding zero turns -0 into 0.
  void add_numbers(auto... numbers) {
    ((hash_ = mix(hash_, std::bit_cast<uint64_t>(static_cast<double>(numbers) + 0.0))), ...);
  }

  void add(const Value& value) {
    if (const auto* flag = value.as<bool>()) add_numbers(1, *flag);
    if (const auto* number = value.as<double>()) add_numbers(2, *number);
    if (const auto* unit = value.as<UnitId>()) add_numbers(3, *unit);
    if (const auto* text = value.as<std::string>()) hash_ = mix(hash_, *text);
    if (const auto* record = value.as<Record>()) add(*record);
  }

  void add(const Unit& unit) {
    const Profile& profile = *unit.profile;
    hash_ = mix(mix(hash_, profile.id), profile.formation);
    add_numbers(profile.width.mm(), profile.depth.mm(), profile.files);
    add_numbers(unit.pose.point().x, unit.pose.point().y, unit.pose.facing.degrees());
    add_numbers(unit.strength, unit.prisoners, unit.presence, unit.fate);
    add(unit.conditions);
  }

  uint64_t hash_ = 0;
};

}  // namespace

uint64_t signature(const std::string& file, PlayerKind player, uint64_t battles) {
  Field field(file + ".toml");
  WorkerPool worker_pool({&field.worker});
  const Pairing pairing{.players = {{"red", player}, {"blue", player}}};
  Digest digest;
  for (uint64_t number = 1; number <= battles; ++number) {
    Fixture fixture = fixture_for(field.setup.state, pairing, number, worker_pool);
    while (!fixture.match.over()) {
      digest.add(fixture.match.advance());
      digest.add(fixture.match.state());
    }
  }
  return digest.hash();
}

std::string test_name(std::string file) {
  std::ranges::replace(file, '-', '_');
  return file;
}

}  // namespace vedette::testing
