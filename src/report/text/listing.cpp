#include "base/lists.hpp"
#include "report/rules_reports.hpp"
#include "report/text/prose.hpp"

namespace vedette {
namespace text {
namespace {

void write_rules(Page& page, const std::string& title, const std::string& aside,
                 const std::vector<Value>& rules) {
  if (rules.empty()) return;
  std::vector<Row> rows;
  for (const Value& rule : rules) {
    const std::string slots = rule["kind"].text() == "mechanic" ? join(rule["slots"].texts(), ", ") : "";
    rows.push_back({{rule["id"].text(), Ink::kFaint},
                    {rule["name"].text(), Ink::kStrong},
                    {rule["summary"].text() + (slots.empty() ? "" : " [" + slots + "]")}});
  }
  page.heading(title, aside);
  write_wrapped_columns(page, 1, rows);
}

}  // namespace
}  // namespace text

std::string listing_text(const Listing& listing, const TextStyle& style) {
  text::Page page(style);
  text::write_rules(page, "The catalogue", "(for --use; slots are in brackets)", listing.catalogue);
  text::write_rules(page, "House mechanics, and parts of rulebooks", "(for --use)", listing.others);
  text::write_rules(page, "Rulebooks", "(for --rules)", listing.books);
  page.gap();
  const bool none = listing.catalogue.empty() && listing.others.empty();
  page.line(0, {{none ? "No shipped mechanic belongs to the slot " + listing.slot + "."
                      : "`vedette rules show NAME` gives a rule in full.",
                 text::Ink::kFaint}});
  return std::move(page).finish();
}

}  // namespace vedette
