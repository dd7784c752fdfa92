#include "vedette/check.hpp"

#include <filesystem>

#include <fmt/core.h>

#include "catalogue/rule_library.hpp"
#include "check/faults.hpp"
#include "check/search.hpp"
#include "position/position_file.hpp"

namespace vedette {
namespace {

Checked checked(const std::string& rule, const Checking& checking) {
  RuleLibrary library;
  if (!checking.rules.empty()) library.describe({checking.rules, {"--rules " + checking.rules}}, "rulebook");
  bool is_book = false;
  try {
    is_book = library.describe({rule, {}})["kind"].text() == "rulebook";
  } catch (const InputError& error) {
    const std::optional<Fault> fault = check::fault_of(error);
    std::error_code ignored;
    if (!fault || !rule.ends_with(".lua") || !std::filesystem::is_regular_file(rule, ignored)) throw;
    return {.seed = checking.seed, .faults = {*fault}};
  }
  if (is_book && !checking.rules.empty()) {
    Place{"--rules"}.fail(fmt::format("{} is a rulebook itself, so it is tried in no other", rule));
  }
  const check::Mix mix =
      is_book ? check::Mix{rule, {}} : check::Mix{checking.rules.empty() ? "house" : checking.rules, {rule}};
  // A rule that has changed nothing has not been tested, so it gets a longer trial before it is passed.
  constexpr size_t kLonger = 8;
  Checked checked = check::search(mix, checking.seed, checking.trials);
  const bool idle = checked.faults.empty() && checked.reach.front().changed == 0U;
  return idle ? check::search(mix, checking.seed, kLonger * checking.trials) : std::move(checked);
}

Names paths_in(const std::string& folder, const Checked& checked) {
  Names paths;
  const std::string stem = std::filesystem::path(checked.name).stem();
  for (const Fault& fault : checked.faults) {
    if (folder.empty() || !fault.setup) break;
    paths.push_back(std::filesystem::path(folder) / fmt::format("{}-fault-{}.toml", stem, paths.size() + 1));
  }
  return paths;
}

}  // namespace

struct Check::Data {
  Checked checked;
};

Check::Check(const std::string& rule, const Checking& checking) {
  Data data{checked(rule, checking)};
  data.checked.name = rule;
  data_ = std::make_shared<const Data>(std::move(data));
}

bool Check::sound() const { return data_->checked.faults.empty(); }

const std::vector<std::string>& Check::warnings() const { return data_->checked.warnings; }

std::vector<TextFile> Check::positions(const std::string& folder) const {
  std::vector<TextFile> files;
  for (const std::string& path : paths_in(folder, data_->checked)) {
    if (const auto& setup = data_->checked.faults[files.size()].setup) {
      files.push_back({path, write_position(*setup, path)});
    }
  }
  return files;
}

std::string Check::text(const TextStyle& style, const std::string& folder) const {
  return check_text(data_->checked, paths_in(folder, data_->checked), style);
}

std::string Check::json(const std::string& folder) const {
  return check_json(data_->checked, paths_in(folder, data_->checked));
}

}  // namespace vedette
