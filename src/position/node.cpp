#include "position/node.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "position/decimal.hpp"

namespace vedette {
namespace {

std::string described(const Node& node) {
  constexpr size_t kMostQuoted = 40;
  if (node.kind == Node::Kind::kTable) return "a table";
  if (node.kind == Node::Kind::kList) return fmt::format("a list of {}", node.children.size());
  if (const auto* number = node.scalar.as<double>()) return fmt::format("{}", *number);
  if (const auto* flag = node.scalar.as<bool>()) return *flag ? "true" : "false";
  return fmt::format("\"{}\"", node.scalar.text().substr(0, kMostQuoted));
}

/// In a flag, 2,5 is a list of two unless one number is wanted.
std::optional<double> number_in(const Node& node) {
  refuse_if_grouped(node.cell, ".,", node.place);
  if (const auto* number = node.scalar.as<double>()) return *number;
  return node.kind == Node::Kind::kList ? read_decimal(node.spelling, node.place) : std::nullopt;
}

}  // namespace

std::optional<size_t> find_keyword(std::string_view name, const Names& known) {
  auto found = std::ranges::find(known, name);
  if (found == known.end()) found = std::ranges::find(known, keyword(name), keyword);
  if (found == known.end()) return std::nullopt;
  return static_cast<size_t>(found - known.begin());
}

void Node::must_be(std::string_view wanted) const {
  place.fail(fmt::format("'{}' must be {}, not {}", key, wanted, described(*this)));
}

bool Node::flag() const {
  if (scalar.as<bool>() == nullptr) must_be("true or false");
  return scalar.flag();
}

double Node::number() const {
  constexpr double kLargest = 1e9;
  const std::optional<double> number = number_in(*this);
  if (!number || std::isnan(*number)) must_be("a number");
  if (std::abs(*number) > kLargest) must_be("a number within a billion of zero");
  return *number;
}

int Node::whole(int least, int most) const {
  refuse_if_grouped(spelling, ".", place);
  const std::optional<double> number = number_in(*this);
  if (!number || *number != std::floor(*number) || *number < least || *number > most) {
    must_be(fmt::format("a whole number from {} to {}", least, most));
  }
  return static_cast<int>(*number);
}

std::string Node::text() const {
  if (const auto* text = scalar.as<std::string>()) return *text;
  if (spelling.empty()) must_be("text in quotes");
  return spelling;
}

std::string Node::name() const {
  if (trimmed(text()).empty()) place.fail(fmt::format("'{}' cannot be blank", key));
  return std::string(trimmed(text()));
}

size_t Node::one_of(std::string_view what, const Names& keywords) const {
  const auto found = find_keyword(text(), keywords);
  if (!found) place.fail(unknown(what, text(), keywords));
  return *found;
}

std::vector<Node> Node::items() const {
  if (kind == Kind::kTable) must_be("a list");
  return kind == Kind::kList ? children : std::vector{*this};
}

std::vector<Node> Node::names() const {
  constexpr size_t kMostNames = 200;
  if (children.size() > kMostNames) must_be(fmt::format("a list of {} names at most", kMostNames));
  return items();
}

const std::vector<Node>& Node::entries() const {
  if (kind != Kind::kTable) must_be("a table of keys and values");
  return children;
}

const Node* Node::find(std::string_view name) const {
  const auto found = std::ranges::find(entries(), name, &Node::key);
  return found == children.end() ? nullptr : &*found;
}

const Node& Node::need(std::string_view name, std::string_view owner) const {
  const Node* found = find(name);
  if (found == nullptr) place.fail(fmt::format("{} needs '{}'", owner, name));
  return *found;
}

const Node* Node::at_most_one_of(const Names& names) const {
  const Node* found = nullptr;
  for (const Node& entry : entries()) {
    if (!is_among(entry.key, names)) continue;
    if (found != nullptr)
      entry.key_place.fail(fmt::format("give '{}' or '{}', not both", found->key, entry.key));
    found = &entry;
  }
  return found;
}

const std::vector<Node>& Node::sections(std::string_view name, size_t most) const {
  static const std::vector<Node> none;
  const Node* list = find(name);
  if (list == nullptr) return none;
  if (list->kind != Kind::kList)
    list->place.fail(fmt::format("head each {0} with [[{0}]], in double brackets", name));
  if (list->children.size() > most) {
    list->children[most].place.fail(fmt::format("a position can have {} of [[{}]] at most", most, name));
  }
  return list->children;
}

void Node::allow_only(const Names& keys) const {
  for (const Node& entry : entries()) {
    if (!is_among(entry.key, keys)) entry.key_place.fail(unknown("key", entry.key, keys));
  }
}

}  // namespace vedette
