#include "report/json/document.hpp"
#include "report/rules_reports.hpp"

namespace vedette {
namespace json {
namespace {

/// Lua cannot tell an empty list from an empty table. In a description it is always a list.
Json described(const Value& value) {
  if (const auto* flag = value.as<bool>()) return *flag;
  if (const auto* text = value.as<std::string>()) return *text;
  // Written and read back, to give 3 rather than 3.0, and 76.2 rather than 76.19999999999999.
  if (const auto* number = value.as<double>()) return Json::parse(tidy(*number, 9));
  const Record& record = value.record();
  Json json = record.fields().empty() ? Json::array() : Json::object();
  for (const auto& [name, field] : record.fields()) json[name] = described(field);
  if (json.is_object()) return json;
  for (const Value& item : record.items()) json.push_back(described(item));
  return json;
}

Json outline(const Value& rule) {
  Json json;
  for (const char* key : {"id", "name", "kind", "title", "summary", "source", "house", "ground"}) {
    if (!rule[key].nil()) json[key] = described(rule[key]);
  }
  const char* parts = rule["kind"].text() == "rulebook" ? "mechanics" : "slots";
  json[parts] = described(rule[parts]);
  return json;
}

Json outlines(const std::vector<Value>& rules) {
  Json json = Json::array();
  for (const Value& rule : rules) json.push_back(outline(rule));
  return json;
}

}  // namespace
}  // namespace json

std::string listing_json(const Listing& listing) {
  return json::document({{"mechanics", json::outlines(listing.catalogue)},
                         {"other_mechanics", json::outlines(listing.others)},
                         {"books", json::outlines(listing.books)}});
}

std::string description_json(const Value& rule) {
  json::Json whole = json::outline(rule);
  whole.update(json::described(rule));
  return json::document(whole);
}

}  // namespace vedette
