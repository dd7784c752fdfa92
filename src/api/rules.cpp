#include "vedette/rules.hpp"

#include "catalogue/starter.hpp"
#include "report/rules_reports.hpp"

namespace vedette {

struct Catalogue::Data {
  Listing listing;
};

struct Description::Data {
  Value rule;
  std::string named;
};

Catalogue::Catalogue(const std::string& slot)
    : data_(std::make_shared<const Data>(Data{RuleLibrary().list(slot)})) {}

std::string Catalogue::text(const TextStyle& style) const { return listing_text(data_->listing, style); }

std::string Catalogue::json() const { return listing_json(data_->listing); }

Description::Description(const std::string& rule)
    : data_(std::make_shared<const Data>(Data{RuleLibrary().describe({rule, {}}), rule})) {}

std::string Description::text(const TextStyle& style) const {
  return description_text(data_->rule, data_->named, style);
}

std::string Description::json() const { return description_json(data_->rule); }

std::optional<std::string> Description::example() const {
  const auto* text = data_->rule["example"].as<std::string>();
  return text != nullptr ? std::optional(*text) : std::nullopt;
}

StarterKit starter_kit(const Draft& draft) {
  RuleLibrary library;
  return make_starter_kit(draft, library);
}

}  // namespace vedette
