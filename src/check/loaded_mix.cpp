#include "check/loaded_mix.hpp"

#include <fmt/core.h>

#include "position/plain.hpp"
#include "position/position_file.hpp"
#include "position/toml.hpp"

namespace vedette::check {
namespace {

std::shared_ptr<Book> loaded(const Mix& mix) {
  std::vector<Reference> use;
  use.reserve(mix.use.size());
  for (const std::string& name : mix.use) use.push_back({name, {}});
  return std::make_shared<Book>(Reference{mix.rules, {}}, use);
}

/// Near the default, and perhaps outside the option's limits. Nil for one that is not varied.
Value stray_value(const Value& option, RandomPicker& picker) {
  const Value& usual = option["default"];
  const std::string kind = option["kind"].text();
  if (const Names choices = option["choices"].texts(); !choices.empty()) return picker.one_of(choices);
  if (kind == "flag") return !usual.flag();
  if (kind == "number") return usual.get_or(0.0) + picker.one_of({-1, 1, 2});
  if (kind == "length") return usual.get_or(0.0) * picker.one_of({0.5, 2.0});
  return {};
}

}  // namespace

LoadedMix::LoadedMix(const Mix& mix, RandomPicker* picker)
    : rules_(mix.rules), book_(loaded(mix)), grid_(book_->facts().grid) {
  described_.push_back(book_->describe({mix.rules, {}}));
  for (const std::string& name : mix.use.empty() ? book_->mechanics() : mix.use) {
    described_.push_back(book_->describe({name, {}}));
  }
  Names use = mix.use;
  for (std::string& name : use) name = toml_string(name);
  head_ = fmt::format("rules = {}\nuse = {}\n[options]\n", toml_string(mix.rules), written_list(use));

  if (picker != nullptr && picker->one_in(2)) vary_options(*picker);
  if (picker != nullptr && book_->facts().ground_owner.empty() && picker->one_in(5)) {
    grid_ = picker->one_of({Grid::Kind::kHex, Grid::Kind::kSquare});
  }
  if (grid_) book_->lay_grid(*grid_, {});
}

void LoadedMix::vary_options(RandomPicker& picker) {
  for (const Value& rule : described_) {
    for (const Value& option : rule["options"].record().items()) {
      const Value value = picker.one_in(3) ? stray_value(option, picker) : Value();
      const std::string owner = rule["name"].text();
      const std::string name = option["name"].text();
      try {
        if (value.nil() || !book_->set_option(owner, name, value, {})) continue;
      } catch (const InputError&) {
        continue;
      }
      if (&rule == &described_.front()) book_options_[name] = value;
      head_ += fmt::format("{}.{} = {}\n", toml_key(owner), toml_key(name), written_plain(value, {}));
    }
  }
}

Names LoadedMix::declared(std::string_view sort) const {
  Names words;
  for (const Value& rule : described_) {
    for (std::string& word : rule[sort].texts()) words.push_back(std::move(word));
  }
  return words;
}

std::shared_ptr<Book> LoadedMix::bare_book() const {
  std::shared_ptr<Book> bare = loaded({rules_, {}});
  for (const auto& [name, value] : book_options_) bare->set_option(bare->facts().name, name, value, {});
  if (grid_) bare->lay_grid(*grid_, {});
  return bare;
}

Setup LoadedMix::read(const std::string& text) const {
  return read_position(parse_toml(text, kTrialFile), kTrialFile, {}, book_);
}

}  // namespace vedette::check
