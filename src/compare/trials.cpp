#include "compare/trials.hpp"

#include <algorithm>
#include <utility>

#include "play/actions.hpp"
#include "position/position_file.hpp"
#include "position/rules_choice.hpp"
#include "position/toml.hpp"

namespace vedette {
namespace {

bool can_mix(const Reference& book, std::vector<Reference> use, const Names& more) {
  for (const std::string& name : more) use.push_back({name, {}});
  try {
    const Book mixed(book, use);
    return true;
  } catch (const InputError&) {
    return false;
  }
}

/// Takes out of `own.use` each mechanic that would clash with the newcomers, and returns those.
std::vector<Reference> make_room(RulesChoice& own, const Names& newcomers) {
  std::vector<Reference> replaced;
  if (own.use.empty() || can_mix(own.rules, own.use, newcomers)) return replaced;
  for (const Reference& mechanic : std::exchange(own.use, {})) {
    own.use.push_back(mechanic);
    if (can_mix(own.rules, own.use, newcomers)) continue;
    own.use.pop_back();
    replaced.push_back(mechanic);
  }
  return replaced;
}

void erase_entry(Node& table, std::string_view key) {
  std::erase_if(table.children, [&](const Node& entry) { return entry.key == key; });
}

/// Options for a user's mechanic that is not loaded would be an error.
void forget_options(Node& document, const std::string& owner) {
  const auto options = std::ranges::find(document.children, "options", &Node::key);
  if (options != document.children.end()) erase_entry(*options, owner);
}

/// A position that names no rulebook has its strengths settled by the first, so every row has the same
/// armies.
void keep_strengths(const Setup& first, Settings& settings) {
  for (const Unit& unit : first.state.table.units) {
    if (unit.strength > 0)
      settings.set.push_back(unit.profile->id + ".strength=" + std::to_string(unit.strength));
  }
}

/// Of an error met once the position was read: whether it is in a user's file, or came from a row that has
/// one.
bool in_users_script(const Place& place, const Contender& contender, const Trial& trial) {
  return trial.setup.book &&
         std::ranges::any_of(keys_of(trial.setup.book->user_files()), [&](const auto& path) {
           return path == place.source || path == contender.book || is_among(path, contender.use);
         });
}

/// Their advice may differ, as it depends on the words that a row knows. A guess beats a list.
std::vector<Diagnostic> in_common(const std::vector<Diagnostic>& doubts,
                                  const std::vector<Diagnostic>& others) {
  const auto gist = [](const Diagnostic& doubt) { return doubt.place.say(doubt.cause.words); };
  std::vector<Diagnostic> common;
  for (const Diagnostic& doubt : doubts) {
    const auto other = std::ranges::find(others, gist(doubt), gist);
    if (other != others.end()) common.push_back(other->cause.guessed ? *other : doubt);
  }
  return common;
}

/// The row has a name of its own, so the reason need not open with a flag that the user never typed.
std::string without_place(std::string message, const std::vector<Place>& places) {
  for (const Place& place : places) {
    if (const std::string opening = place.say(""); message.starts_with(opening))
      message.erase(0, opening.size());
  }
  return message;
}

std::vector<Place> places_of(const Contender& contender) {
  std::vector<Place> places{{"--rules " + contender.book}};
  for (const std::string& name : contender.use) places.push_back({"--use " + name});
  return places;
}

}  // namespace

Trials::Trials(const TextFile& file, Settings settings, const Sampling& sampling, SharedFlags& flags)
    : path_(file.path),
      document_(parse_toml(file.text, file.path)),
      settings_(std::move(settings)),
      sampling_(sampling),
      flags_(flags) {
  // Left to the rows, a mechanic that is misspelt or cannot mix would pass for one that clashes.
  const RulesChoice own = choose_rules(document_, path_, settings_);
  const Book mixed(own.rules, own.use);
  rules_title_ = mixed.facts().title;
  plain_ = attempt({}, plain_failure_);
}

Setup Trials::read(const Contender& contender, Trial& trial) const {
  Node document = document_;
  Settings settings = settings_;
  flags_.fill(settings, trial);
  if (!contender.book.empty()) settings.rules = contender.book;
  if (!contender.book.empty() && document.find("rules") == nullptr) keep_strengths(plain_.setup, settings);

  RulesChoice own = choose_rules(document, path_, settings);
  trial.replaced.clear();
  for (const Reference& mechanic : make_room(own, contender.use)) {
    const Value replaced = RuleLibrary().describe(mechanic);
    const std::string name = replaced["name"].text();
    if (replaced["module"].nil() && !is_among(name, contender.mechanics)) forget_options(document, name);
    trial.replaced.push_back(name);
  }
  if (!trial.replaced.empty()) {
    erase_entry(document, "use");
    settings.use.clear();
    for (const Reference& mechanic : own.use) settings.use.push_back(mechanic.name);
  }
  settings.use.insert(settings.use.end(), contender.use.begin(), contender.use.end());
  return read_position(std::move(document), path_, settings);
}

Trial Trials::attempt(const Contender& contender, std::exception_ptr& failure) {
  Trial trial;
  while (trial.ruled()) {
    try {
      trial.setup = read(contender, trial);
      trial.foreseen = foresee(trial.setup, sampling_);
      trial.sides = summaries_by_side(trial.foreseen.forecast, trial.setup.state.table);
      trial.units = summaries_by_unit(trial.foreseen.forecast, trial.setup.state.table);
      break;
    } catch (const IllegalAction& illegal) {
      trial.skipped = "illegal action: " + without_place(illegal.what(), {trial.setup.action_place});
      failure = std::current_exception();
    } catch (const InputError& error) {
      if (flags_.excuse(error, trial)) continue;
      if (in_users_script(diagnostic_of(error).place, contender, trial)) throw;
      trial.skipped = without_place(error.what(), places_of(contender));
      failure = std::current_exception();
    }
  }
  return trial;
}

Trial Trials::under(const Contender& contender) {
  std::exception_ptr failure;
  Trial trial = attempt(contender, failure);
  any_ruled_ = any_ruled_ || trial.ruled();
  if (!trial.setup.book) return trial;
  flags_.credit(trial);
  doubts_ = doubts_ ? in_common(*doubts_, trial.setup.doubts) : trial.setup.doubts;
  return trial;
}

void Trials::check_not_at_fault() const {
  const bool read_by_rows_alone = doubts_ && !plain_.setup.book;
  if (plain_failure_ && !any_ruled_ && !read_by_rows_alone) std::rethrow_exception(plain_failure_);
}

std::string Trials::title() const {
  const Node* title = document_.find("title");
  return title != nullptr && !title->text().empty() ? title->text() : path_;
}

}  // namespace vedette
