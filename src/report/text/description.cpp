#include <algorithm>
#include <sstream>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "report/rules_reports.hpp"
#include "report/text/prose.hpp"

namespace vedette {
namespace text {
namespace {

const std::vector<Value>& items(const Value& list) { return list.record().items(); }

void write_section(Page& page, const std::string& title, const std::string& aside,
                   const std::vector<Row>& rows) {
  if (rows.empty()) return;
  page.heading(title, aside);
  write_wrapped_columns(page, 1, rows);
}

void add_unless_empty(std::vector<Row>& rows, const std::string& label, const std::string& text) {
  if (!text.empty()) rows.push_back({{label}, {text}});
}

void write_opening(Page& page, const Value& rule) {
  page.line(
      0, {{rule["id"].text(), Ink::kStrong},
          {rule["name"].text(), Ink::kStrong},
          {fmt::format("({}{})", rule["house"].flag() ? "house " : "", rule["kind"].text()), Ink::kFaint}});
  write_paragraph(page, 0, rule["summary"].text());
  if (!rule["source"].nil()) write_paragraph(page, 0, "Source: " + rule["source"].text(), Ink::kFaint);
  if (rule["text"].text().empty()) return;
  page.heading("The rule");
  std::istringstream paragraphs(rule["text"].text());
  for (std::string paragraph; std::getline(paragraphs, paragraph);) write_paragraph(page, 1, paragraph);
}

std::string role_text(const Value& role) {
  const std::string types = listed(role["types"].texts(), "and");
  if (role["role"].text() == "modifies") return fmt::format("gives {} modifiers", types);
  const std::string cases = role["role"].text() == "resolves" ? "resolves it" : "resolves some cases";
  return types.empty() ? cases : fmt::format("{}, and takes {} modifiers", cases, types);
}

std::vector<Row> fitting_rows(const Value& rule) {
  std::vector<Row> rows;
  Names idle = rule["slots"].texts();
  for (const Value& role : items(rule["roles"])) {
    rows.push_back({{"slot " + role["slot"].text()}, {role_text(role)}});
    std::erase(idle, role["slot"].text());
  }
  for (const std::string& slot : idle)
    rows.push_back({{"slot " + slot}, {"works beside whatever resolves it"}});
  if (!rule["resolver"].nil()) {
    rows.push_back({{"resolver"}, {rule["resolver"].text() + ", if the rulebook's will not do"}});
  }
  add_unless_empty(rows, "ground", rule["ground"].text());
  for (const char* key : {"mechanics", "events", "actions"}) {
    add_unless_empty(rows, key, join(rule[key].texts(), ", "));
  }
  add_unless_empty(rows, "action keys", join(rule["action_keys"].texts(), ", "));
  return rows;
}

std::vector<Row> scale_rows(const Value& book) {
  std::vector<Row> rows;
  if (book["scale"].nil()) return rows;
  const auto mm = [](const Value& length) { return tidy(length.get_or(0.0), 3) + " mm"; };
  rows.push_back(
      {{"table"}, {fmt::format("{} by {}", mm(book["table"]["width"]), mm(book["table"]["depth"]))}});
  rows.push_back({{"base width"}, {mm(book["scale"]["base_width"])}});
  if (book["scale"]["pace"].get_or(0.0) > 0) rows.push_back({{"pace"}, {mm(book["scale"]["pace"])}});
  rows.push_back({{"point of strength"}, {book["strength"].text()}});
  return rows;
}

std::vector<Row> type_rows(const Value& book) {
  std::vector<Row> rows;
  for (const Value& type : items(book["types"])) {
    const Names house = type["house_stats"].texts();
    Names facts = type["traits"].texts();
    for (const auto& [stat, value] : type["stats"].record().fields()) {
      const bool ours = std::ranges::find(house, stat) != house.end();
      facts.push_back(fmt::format("{}={}{}", stat, tidy(value.get_or(0.0)), ours ? "*" : ""));
    }
    const std::string width = tidy(type["width"].get_or(0.0));
    rows.push_back(
        {{type["type"].text()},
         {type["round"].flag() ? width + " round" : width + " x " + tidy(type["depth"].get_or(0.0))},
         {"strength " + tidy(type["strength"].get_or(0.0))},
         {join(facts, ", ")}});
  }
  return rows;
}

std::vector<Row> option_rows(const Value& rule) {
  std::vector<Row> rows;
  for (const Value& option : items(rule["options"])) {
    const std::string choices = listed(option["choices"].texts(), "or");
    rows.push_back({{option["name"].text()},
                    {option["shown"].text(), Ink::kDice},
                    {option["house"].flag() ? "house" : "published", Ink::kFaint},
                    {option["summary"].text() + (choices.empty() ? "" : " (" + choices + ")")}});
  }
  return rows;
}

std::vector<Row> decision_rows(const Value& rule) {
  std::vector<Row> rows;
  for (const Value& decision : items(rule["decisions"])) {
    rows.push_back({{decision["name"].text()}, {decision["summary"].text()}});
  }
  return rows;
}

std::vector<Row> word_rows(const Value& rule) {
  std::vector<Row> rows;
  for (const char* sort : {"stats", "traits", "conditions", "formations"}) {
    add_unless_empty(rows, sort, join(rule[sort].texts(), ", "));
  }
  return rows;
}

void write_example(Page& page, const Value& rule, const std::string& named) {
  if (rule["example"].nil()) {
    const char* flag = rule["kind"].text() == "rulebook" ? "--rules" : "--use";
    page.heading("Try it");
    page.line(1, {{fmt::format("vedette odds POSITION.toml {} {}", flag, named)}});
    return;
  }
  page.heading("Example");
  std::istringstream lines(rule["example"].text());
  for (std::string line; std::getline(lines, line);) {
    if (line.empty()) page.gap();
    page.line(1, {{line, line.starts_with('#') ? Ink::kFaint : Ink::kPlain}});
  }
  page.heading("Try it");
  page.line(1, {{fmt::format("vedette rules show {0} --example > {0}.toml", rule["name"].text())}});
  page.line(1, {{fmt::format("vedette odds {}.toml", rule["name"].text())}});
}

}  // namespace
}  // namespace text

std::string description_text(const Value& rule, const std::string& named, const TextStyle& style) {
  using namespace text;
  Page page(style);
  write_opening(page, rule);
  write_section(page, "How it fits in", "", fitting_rows(rule));
  write_section(page, "Scale", "", scale_rows(rule));
  write_section(page, "Troop types", "(lengths in mm; * marks a house value)", type_rows(rule));
  write_section(page, "Options", fmt::format("(--set {}.OPTION=VALUE)", rule["name"].text()),
                option_rows(rule));
  write_section(page, "Decisions", "(--choose [UNIT.]NAME=VALUE)", decision_rows(rule));
  write_section(page, "What it reads of a unit", "", word_rows(rule));
  write_example(page, rule, named);
  return std::move(page).finish();
}

}  // namespace vedette
