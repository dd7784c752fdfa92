#include "check/search.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "check/exam.hpp"
#include "check/faults.hpp"
#include "check/random_action.hpp"
#include "check/random_position.hpp"
#include "check/shrink.hpp"

namespace vedette::check {
namespace {

constexpr size_t kTrialsInAMix = 4;
constexpr int kActionsInATrial = 5;
constexpr int kMostVerbs = 5;
constexpr int kTriesOfAVerb = 6;

/// A mechanic or a rulebook whose part in the trials is counted.
struct Subject {
  std::string name;
  std::set<size_t> reached;  ///< by trial
  std::set<size_t> changed;
};

class Search {
 public:
  Search(const Mix& mix, uint64_t seed) : mix_(mix), seed_(seed), picker_(seed), loaded_mix_(mix) {
    const std::vector<Value>& described = loaded_mix_.described();
    checked_.rules = described.front()["name"].text();
    checked_.seed = seed;
    for (size_t i = 1; i <= mix.use.size(); ++i) subjects_.push_back({described[i]["name"].text()});
    if (mix.use.empty()) subjects_.push_back({checked_.rules});
    // In a mix, leaving one out may change which others apply, so a difference would say little.
    compared_ =
        mix.use.size() == 1 && !is_among(subjects_.front().name, described.front()["mechanics"].texts());
  }

  Checked make(size_t trials) && {
    for (; checked_.trials < trials && std::ranges::none_of(checked_.faults, &Fault::dear);
         ++checked_.trials) {
      picker_ = RandomPicker(seed_, checked_.trials);
      if (checked_.trials % kTrialsInAMix == 0) change_mix();
      make_trial();
    }
    for (const Subject& subject : subjects_) sum_up(subject);
    for (auto& warning : undeclared_) checked_.warnings.push_back(std::move(warning.second));
    return std::move(checked_);
  }

 private:
  void change_mix() {
    if (checked_.trials > 0) loaded_mix_ = LoadedMix(mix_, &picker_);
    if (compared_) without_ = loaded_mix_.bare_book();
  }

  void make_trial() {
    std::optional<Setup> setup = loaded_mix_.read(random_position(loaded_mix_, picker_));
    for (int action = 0; setup && action < kActionsInATrial; ++action) {
      if (std::ranges::none_of(setup->state.table.units, &Unit::on_table)) return;
      setup = act(std::move(*setup), action > 0 && picker_.one_in(3));
    }
  }

  /// Tries actions until one is legal, and is not a melee with nobody in contact. Gives the next position,
  /// unless it meets a fault or finds none.
  std::optional<Setup> act(Setup setup, bool ends_turn) {
    const uint64_t seed = picker_.between(1, 999'999);
    for (int verbs = 0; verbs < kMostVerbs; ++verbs) {
      const std::string verb = ends_turn ? "end-turn" : random_verb(loaded_mix_, picker_);
      for (int tries = 0; tries < kTriesOfAVerb; ++tries) {
        setup.action = random_action(verb, loaded_mix_, setup.state.table, picker_);
        const Run first = watched_run(setup, seed);
        const bool idle = first.end == Run::End::kFinished && verb == "melee" && first.opened.pending.empty();
        if (first.end != Run::End::kRefused && !idle) return follow(setup, seed, first);
      }
    }
    return std::nullopt;
  }

  /// Now and then it settles the decisions that arise otherwise, and runs again.
  Run watched_run(Setup& setup, uint64_t seed) {
    setup.orders.clear();
    Watch watch;
    Run first = run(setup, seed, &watch);
    for (int again = 0; again < 2 && !first.fault && !first.decisions.empty() && picker_.one_in(2); ++again) {
      const Decision decision = picker_.one_of(first.decisions).decision;
      if (!is_among(decision.name, setup.book->decisions())) break;
      setup.orders.push_back({decision.unit, decision.name, picker_.one_of(decision.choices), {"--choose"}});
      first = run(setup, seed, &watch);
    }
    note_words(watch, first);
    note_reach(watch, setup, seed, first);
    return first;
  }

  std::optional<Setup> follow(const Setup& setup, uint64_t seed, const Run& first) {
    Exam exam = examine(setup, seed, first);
    ++checked_.actions;
    checked_.exact += exam.exact ? 1 : 0;
    if (const std::optional<Fault>& fault = exam.fault) {
      const auto known =
          std::ranges::find_if(checked_.faults, [&](auto& other) { return is_same(other, *fault); });
      if (known != checked_.faults.end()) {
        ++known->times;
      } else {
        checked_.faults.push_back(shrunk(*fault, setup, seed));
      }
    }
    return std::move(exam.next);
  }

  [[nodiscard]] bool differs_without(Setup setup, uint64_t seed, const Run& with) const {
    if (!is_among(setup.action["do"].text(), without_->actions())) return with.end == Run::End::kFinished;
    setup.book = without_;
    const Run without = run(setup, seed);
    if (with.end != Run::End::kFinished || without.end != Run::End::kFinished) return with.end != without.end;
    const State& a = with.after;
    const State& b = without.after;
    return a.table.units != b.table.units || a.notes != b.notes || a.decks != b.decks;
  }

  void note_reach(const Watch& watch, const Setup& setup, uint64_t seed, const Run& first) {
    const size_t trial = checked_.trials;
    for (Subject& subject : subjects_) {
      const bool legal = first.end != Run::End::kRefused;
      if (legal && (mix_.use.empty() || watch.ran.contains(subject.name))) subject.reached.insert(trial);
      if (without_ && !first.fault && !subject.changed.contains(trial) &&
          differs_without(setup, seed, first)) {
        subject.reached.insert(trial);
        subject.changed.insert(trial);
      }
    }
  }

  void note_words(const Watch& watch, const Run& first) {
    const Book& book = loaded_mix_.book();
    const std::map<std::string, Names> known{
        {"stats", book.stats()}, {"traits", book.traits()}, {"conditions", book.conditions()}};
    for (const auto& [reading, place] : watch.readings) {
      if (is_among(reading.word, known.at(reading.sort))) continue;
      undeclared_.try_emplace(reading.word,
                              place.say(fmt::format("{} reads '{}', which is not among its `{}`; a position "
                                                    "that uses it gets a warning, and no trial gave it",
                                                    reading.mechanic, reading.word, reading.sort)));
    }
    for (const DecisionTaken& taken : first.decisions) {
      const std::string& name = taken.decision.name;
      if (is_among(name, book.decisions())) continue;
      undeclared_.try_emplace(
          name,
          printable(fmt::format(
              "the decision '{}' is not among any rule's `decisions`, so --choose cannot settle it", name)));
    }
  }

  void sum_up(const Subject& subject) {
    Reach reach{subject.name, subject.reached.size()};
    if (compared_) reach.changed = subject.changed.size();
    checked_.reach.push_back(reach);
    if (!checked_.faults.empty()) return;
    if (reach.reached == 0) {
      checked_.warnings.push_back(fmt::format("no trial reached {}; try more with -n", subject.name));
    } else if (reach.changed == 0U) {
      checked_.warnings.push_back(fmt::format("{} never changed a ruling; try more with -n", subject.name));
    }
  }

  Mix mix_;
  uint64_t seed_;
  RandomPicker picker_;
  LoadedMix loaded_mix_;
  bool compared_ = false;
  std::shared_ptr<Book> without_;  ///< the rulebook alone, if a mechanic is compared with it
  std::vector<Subject> subjects_;
  std::map<std::string, std::string> undeclared_;  ///< a warning for each word
  Checked checked_;
};

}  // namespace

Checked search(const Mix& mix, uint64_t seed, size_t trials) { return Search(mix, seed).make(trials); }

}  // namespace vedette::check
