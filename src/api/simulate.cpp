#include "vedette/simulate.hpp"

#include <fmt/core.h>

#include "base/hash.hpp"
#include "play/battle_setup.hpp"
#include "position/position_file.hpp"
#include "position/units.hpp"
#include "report/simulated.hpp"
#include "simulation/run.hpp"
#include "system/threads.hpp"

namespace vedette {
namespace {

/// Of all that settles the results.
uint64_t signature_of(const TextFile& position, const Series& series, const Settings& settings,
                      const Book& book) {
  uint64_t hash = mix(mix(mix(0, series.battles), series.seed), series.nodes.value_or(0));
  const Names texts{version(), position.text, series.sweep, settings.snap, book.facts().name};
  for (const Names& words : {texts, series.players, settings.set, settings.choose, book.mechanics()}) {
    for (const std::string& word : words) hash = mix(hash, word);
  }
  for (const auto& [path, text] : book.user_files()) hash += mix(0, text);
  return hash;
}

class Simulator {
 public:
  Simulator(const TextFile& position, const Series& series, const Settings& settings,
            const Supervision& supervision)
      : position_(position), series_(series), settings_(settings), supervision_(supervision) {}

  Simulated run() && {
    all_or_none(supervision_.cluster, [&] { prepare(); });
    check_all_alike();
    if (supervision_.warn) supervision_.warn(simulated_.warnings);
    if (!simulated_.sweep) {
      play(std::nullopt);
    } else {
      for (const double value : simulated_.sweep->values) {
        if (!at_value(value, [&] { return play(value); })) break;
      }
    }
    return std::move(simulated_);
  }

 private:
  [[nodiscard]] Setup read(std::optional<double> value) const {
    Settings settings = settings_;
    if (value) settings.set.push_back(simulated_.sweep->setting(*value));
    return read_position(position_.text, position_.path, settings);
  }

  /// Says in any error which value of the sweep it came at.
  template <typename Work>
  std::invoke_result_t<Work> at_value(double value, Work work) const {
    try {
      return work();
    } catch (const InputError& error) {
      const std::string setting = simulated_.sweep->setting(value);
      const auto [place, cause] = diagnostic_of(error);
      Place{"--sweep, at " + setting}.fail(place.source == "--set " + setting ? cause.text() : error.what());
    }
  }

  /// Reads the position at every value, so that a fault at the last is not found an hour later.
  void prepare() {
    if (series_.battles == 0) Place{"-n"}.fail("there must be at least one battle");
    if (!series_.sweep.empty()) simulated_.sweep = Sweep::parse(series_.sweep);
    const Setup setup = read(std::nullopt);
    pairing_ = pairing_of(series_, setup);
    signature_ = signature_of(position_, series_, settings_, *setup.book);
    describe(setup);
    if (!simulated_.sweep) return;
    for (const double value : simulated_.sweep->values) {
      const Names warnings = at_value(value, [&] { return read(value).warnings(); });
      for (const std::string& warning : warnings) {
        if (!is_among(warning, simulated_.warnings)) simulated_.warnings.push_back(warning);
      }
    }
  }

  void describe(const Setup& setup) {
    simulated_.title = setup.title.empty() ? setup.file : setup.title;
    simulated_.rules = setup.book->facts().title;
    simulated_.sides = sides_of(setup.state.table);
    for (const std::string& side : simulated_.sides)
      simulated_.players.push_back(name_of(pairing_.players.at(side), kPlayerKindNames));
    simulated_.seed = series_.seed;
    if (pairing_.searches()) simulated_.nodes = pairing_.nodes;
    simulated_.asked = series_.battles;
    simulated_.warnings = setup.warnings();
  }

  void check_all_alike() const {
    const Names signatures = exchanged(supervision_.cluster, std::to_string(signature_));
    for (size_t rank = 1; rank < signatures.size(); ++rank) {
      if (signatures[rank] != signatures.front())
        Place{}.fail(fmt::format("rank {} has another position, rules, flags or version than rank 0", rank));
    }
  }

  /// False if it is cut short.
  bool play(std::optional<double> value) {
    const size_t threads = supervision_.threads > 0 ? supervision_.threads : usable_cores();
    State start;
    std::vector<std::unique_ptr<Worker>> owned;
    std::vector<Worker*> workers;
    all_or_none(supervision_.cluster, [&] {
      while (workers.size() < workers_wanted(pairing_, series_.battles, threads)) {
        const Setup setup = read(value);
        workers.push_back(owned.emplace_back(worker_for(setup)).get());
        start = setup.state;
      }
    });
    Supervision overall = supervision_;
    if (supervision_.progress) {
      overall.progress = [this, before = simulated_.played()](uint64_t played, uint64_t /*of_this_run*/) {
        supervision_.progress(before + played, simulated_.planned());
      };
    }
    BattleTotals totals = play_series(start, pairing_, series_.battles, workers, overall);
    const auto played = static_cast<uint64_t>(totals.battles);
    if (played > 0) simulated_.runs.push_back({value.value_or(0), start.table, std::move(totals)});
    return played == series_.battles;
  }

  const TextFile& position_;
  const Series& series_;
  const Settings& settings_;
  const Supervision& supervision_;
  Pairing pairing_;
  uint64_t signature_ = 0;
  Simulated simulated_;
};

}  // namespace

struct Simulation::Data {
  Simulated simulated;
};

Simulation::Simulation(const TextFile& position, const Series& series, const Settings& settings,
                       const Supervision& supervision)
    : data_(std::make_shared<const Data>(Data{Simulator(position, series, settings, supervision).run()})) {}

uint64_t Simulation::played() const { return data_->simulated.played(); }

bool Simulation::cut_short() const { return data_->simulated.cut_short(); }

std::string Simulation::text(const TextStyle& style) const {
  return simulation_text(data_->simulated, style);
}

std::string Simulation::json() const { return simulation_json(data_->simulated); }

std::string Simulation::csv() const { return simulation_csv(data_->simulated); }

std::string Simulation::svg() const { return simulation_svg(data_->simulated); }

}  // namespace vedette
