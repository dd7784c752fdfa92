#pragma once

#include <string>
#include <vector>

#include "vedette/vedette.hpp"

namespace vedette::text {

enum class Ink : uint8_t { kPlain, kStrong, kFaint, kHeading, kDice, kGood, kFair, kBad };

/// A stretch of text in one ink. It may hold anything that a user wrote: the page makes it printable.
struct Span {
  std::string text;
  Ink ink = Ink::kPlain;
  bool flush_right = false;  ///< in its column
};

using Row = std::vector<Span>;

/// Text for a terminal. All of it passes through here, so only the page can write an escape code.
class Page {
 public:
  explicit Page(const TextStyle& style) : colour_(style.colour) {}

  /// Spans with a space between each two. Empty ones are left out.
  void line(int indent, const Row& spans);
  /// Rows in aligned columns. A row of one span is a caption, which sizes no column; an empty row is a gap.
  void columns(int indent, const std::vector<Row>& rows);
  /// Starts a section.
  void heading(const std::string& title, const std::string& aside = {});
  /// One blank line before whatever comes next, unless that is the first line of the page or a section.
  void gap() { gap_wanted_ = !at_start_; }

  [[nodiscard]] std::string finish() && { return std::move(text_); }

 private:
  [[nodiscard]] std::string inked(const Span& span) const;
  [[nodiscard]] std::string aligned(const Row& row, const std::vector<size_t>& widths) const;
  void put(int indent, std::string line);

  bool colour_;
  bool at_start_ = true;
  bool gap_wanted_ = false;
  std::string text_;
};

}  // namespace vedette::text
