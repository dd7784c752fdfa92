#include "vedette/compare.hpp"

#include <algorithm>

#include "compare/trials.hpp"
#include "position/toml.hpp"
#include "rules/supplied_files.hpp"

namespace vedette {
namespace {

bool same_odds(const Trial& a, const Trial& b) {
  const auto same = [](const UnitOdds& x, const UnitOdds& y) {
    return x.fate == y.fate && x.strength == y.strength && x.prisoners == y.prisoners;
  };
  return a.ruled() && b.ruled() &&
         std::ranges::equal(a.foreseen.forecast.units, b.foreseen.forecast.units, same);
}

/// Says whether the row's mechanics changed anything. A resolver that they brought in does not count as
/// theirs.
void weigh_up(ComparedRow& row, const Contender& contender, Trials& trials) {
  const Trial& plain = trials.plain();
  if (!row.trial.ruled() || !plain.ruled()) return;
  const Names had = plain.setup.book->mechanics();
  for (const std::string& name : row.trial.setup.book->mechanics()) {
    if (!is_among(name, had) && !is_among(name, contender.mechanics)) row.brought.push_back(name);
  }
  const bool same = same_odds(row.trial, plain);
  row.in_use =
      same && std::ranges::all_of(contender.use, [&](const auto& name) { return is_among(name, had); });
  row.no_difference =
      !row.in_use && (row.brought.empty() ? same : same_odds(row.trial, trials.under({.use = row.brought})));
}

/// A position that is only ever compared under rulebooks need not name one.
Settings settings_for(const TextFile& file, Settings settings, const Lineup& lineup) {
  if (lineup.books.empty()) return settings;
  if (!settings.rules.empty())
    Place{"--rules"}.fail("each row has its own rulebook; list this one in --books");
  if (parse_toml(file.text, file.path).find("rules") == nullptr) settings.rules = lineup.books.front();
  return settings;
}

Compared compare(const TextFile& position, const std::optional<TextFile>& baseline, const Lineup& lineup,
                 const Settings& settings, const Sampling& sampling, const Comparison::Progress& progress) {
  const SuppliedFiles supplied(settings);
  Compared compared{.slot = slot_of(lineup)};
  RuleLibrary library;
  const std::vector<Contender> contenders = contenders_of(lineup, library);
  SharedFlags flags(settings);
  Trials trials(position, settings_for(position, settings, lineup), sampling, flags);
  std::optional<Trials> base;
  if (baseline) base.emplace(*baseline, settings_for(*baseline, settings, lineup), sampling, flags);

  for (const Contender& contender : contenders) {
    if (sampling.cancel != nullptr && *sampling.cancel) throw Cancelled();
    if (progress) progress(contender.name, compared.rows.size() + 1, contenders.size());
    ComparedRow& row =
        compared.rows.emplace_back(ComparedRow{contender.name, contender.id, trials.under(contender)});
    if (base) row.baseline = base->under(contender);
    if (contender.book.empty()) weigh_up(row, contender, trials);
  }
  trials.check_not_at_fault();
  if (base) base->check_not_at_fault();
  flags.check_all_fitted();

  compared.title = trials.title();
  compared.warnings = trials.warnings();
  if (base) {
    compared.baseline_title = base->title();
    for (const std::string& warning : base->warnings()) {
      if (!is_among(warning, compared.warnings)) compared.warnings.push_back(warning);
    }
  }
  if (!lineup.books.empty()) return compared;
  if (trials.plain().ruled()) {
    compared.plain = {.name = "(as it stands)", .trial = trials.plain()};
    if (base) compared.plain->baseline = base->plain();
  }
  compared.rules = trials.rules_title();
  return compared;
}

}  // namespace

struct Comparison::Data {
  Compared compared;
};

Comparison::Comparison(const TextFile& position, const std::optional<TextFile>& baseline,
                       const Lineup& lineup, const Settings& settings, const Sampling& sampling,
                       const Progress& progress)
    : data_(std::make_shared<const Data>(
          Data{compare(position, baseline, lineup, settings, sampling, progress)})) {}

const std::vector<std::string>& Comparison::warnings() const { return data_->compared.warnings; }

std::string Comparison::text(const TextStyle& style) const { return comparison_text(data_->compared, style); }

std::string Comparison::json() const { return comparison_json(data_->compared); }

std::string Comparison::csv() const { return comparison_csv(data_->compared); }

std::string Comparison::svg() const { return comparison_svg(data_->compared); }

}  // namespace vedette
