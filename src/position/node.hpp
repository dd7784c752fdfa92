#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/place.hpp"
#include "base/value.hpp"
#include "base/words.hpp"

namespace vedette {

/// A value that the user wrote, in a file or a flag, and where.
/// Each reading of it either gives what was asked for or fails at that place.
struct Node {
  enum class Kind : uint8_t { kScalar, kList, kTable };

  Kind kind = Kind::kTable;
  Value scalar;
  std::vector<Node> children;  ///< in the order written
  std::string key;             ///< an item of a list has the list's
  std::string spelling;        ///< as typed in a flag, where text needs no quotes and may look like a number
  Place place;
  Place key_place;
  std::string cell;  ///< a number as a spreadsheet saved it, where a point or a comma may part the thousands

  [[nodiscard]] bool flag() const;
  /// Finite, and small enough that whole numbers are exact.
  [[nodiscard]] double number() const;
  [[nodiscard]] int whole(int least, int most) const;
  [[nodiscard]] std::string text() const;
  /// Text that is not blank.
  [[nodiscard]] std::string name() const;
  /// Which of the keywords it is.
  [[nodiscard]] size_t one_of(std::string_view what, const Names& keywords) const;
  /// The items of a list. A lone scalar counts as a list of one.
  [[nodiscard]] std::vector<Node> items() const;
  /// The items of a list of names, which is short enough to search.
  [[nodiscard]] std::vector<Node> names() const;
  /// The entries of a table.
  [[nodiscard]] const std::vector<Node>& entries() const;

  /// An entry of a table; null if there is none.
  [[nodiscard]] const Node* find(std::string_view name) const;
  /// An entry that `owner`, such as "a unit", must have.
  [[nodiscard]] const Node& need(std::string_view name, std::string_view owner) const;
  /// The one entry among `names`; null if there is none.
  [[nodiscard]] const Node* at_most_one_of(const Names& names) const;
  /// The tables written as `[[name]]`.
  [[nodiscard]] const std::vector<Node>& sections(std::string_view name, size_t most) const;
  void allow_only(const Names& keys) const;

  /// Fails with "'key' must be `wanted`, not" what it is.
  [[noreturn]] void must_be(std::string_view wanted) const;
};

/// Which of `known` the name is: the one spelt the same, or else the one that is the same keyword.
std::optional<size_t> find_keyword(std::string_view name, const Names& known);

}  // namespace vedette
