#include "chance/typed.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/core.h>

#include "base/place.hpp"

namespace vedette {
namespace {

std::optional<int> whole_number(std::string_view word, int least, int most) {
  const std::optional<double> number = to_number(word);
  if (!number || *number != std::floor(*number) || *number < least || *number > most) return std::nullopt;
  return static_cast<int>(*number);
}

}  // namespace

std::pair<int, int> possible_hits(const Roll& roll) {
  const int hitting_faces = std::min(roll.most, roll.sides) - std::max(roll.least, 1) + 1;
  return {hitting_faces >= roll.sides ? roll.count : 0, hitting_faces > 0 ? roll.count : 0};
}

TypedDice::TypedDice(std::string_view list) { take(list); }

TypedDice::TypedDice(Ask ask, bool ask_decisions) : ask_(std::move(ask)), ask_decisions_(ask_decisions) {}

void TypedDice::take(std::string_view line) {
  while (!line.empty()) {
    const size_t end = std::min(line.find_first_of(",; \t\r\n"), line.size());
    if (end > 0) words_.emplace_back(line.substr(0, end));
    line.remove_prefix(std::min(end + 1, line.size()));
  }
}

bool TypedDice::fill(const std::string& prompt) {
  while (words_.empty() && ask_) {
    const std::optional<std::string> line = ask_(std::exchange(complaint_, "") + printable(prompt));
    if (!line) break;
    take(*line);
  }
  return !words_.empty();
}

std::string TypedDice::next_word() {
  std::string word = std::move(words_.front());
  words_.pop_front();
  return word;
}

/// A list is refused outright; a person is told what was wrong and asked again.
void TypedDice::reject(const std::string& cause) {
  if (!ask_) fail(cause);
  complaint_ = printable(cause) + "\n";
  words_.clear();
}

void TypedDice::fail(const std::string& cause) const { Place{ask_ ? "--ask" : "--dice"}.fail(cause); }

std::optional<int> TypedDice::total_of_hits(const Roll& roll) {
  const std::string prompt = fmt::format("{}. Type the faces, or a total such as '2 hits': ", last_question_);
  while (fill(prompt) && words_.size() >= 2 && keyword(words_[1]).starts_with("hit")) {
    const std::string word = next_word();
    next_word();
    const auto [fewest, most] = possible_hits(roll);
    if (const auto hits = whole_number(word, fewest, most)) return hits;
    reject(fmt::format("{} cannot score {} hits", roll.describe(), word));
  }
  return std::nullopt;
}

Throw TypedDice::roll(const Roll& roll, const Asker& asker) {
  last_question_ = asker.describe("roll of " + roll.describe());
  if (roll.want == Roll::Want::kHits && ask_) {
    if (const std::optional<int> hits = total_of_hits(roll)) return {{*hits}, {}};
  }
  int thrown = 0;
  return throw_dice(roll, [&] {
    ++thrown;
    const std::string which = thrown == 1 ? "" : fmt::format(", die {}", thrown);
    while (fill(fmt::format("{}{}: ", last_question_, which))) {
      const std::string word = next_word();
      if (const std::optional<int> face = whole_number(word, 1, roll.sides)) {
        ++used_;
        return *face;
      }
      reject(fmt::format("a d{} cannot show '{}', in {}", roll.sides, word, last_question_));
    }
    fail(fmt::format("too few dice: after {}, {} needs {} more", counted(used_, "die", "dice"),
                     last_question_, std::max(1, roll.count - thrown + 1)));
  });
}

size_t TypedDice::draw(const Deck& deck, const Asker& asker) {
  last_question_ = asker.describe("card");
  Names left;
  for (size_t card = 0; card < deck.cards.size(); ++card) {
    if (deck.counts[card] > 0) left.push_back(keyword(deck.cards[card]));
  }
  while (fill(fmt::format("{}, one of {}: ", last_question_, listed(left, "or")))) {
    const std::string word = keyword(next_word());
    for (size_t card = 0; card < deck.cards.size(); ++card) {
      if (deck.counts[card] > 0 && keyword(deck.cards[card]) == word) return card;
    }
    reject(
        fmt::format("the deck holds no '{}' for {}; it has {}", word, last_question_, listed(left, "and")));
  }
  fail(fmt::format("too few dice and cards: {} is missing", last_question_));
}

size_t TypedDice::decide(const Decision& decision) {
  while (ask_decisions_) {
    const std::string prompt =
        fmt::format("{} decides {} for {}: {} [{}]: ", decision.owner, decision.name, decision.unit,
                    listed(decision.choices, "or"), decision.choices[decision.usual]);
    const std::string answer = keyword(ask_(std::exchange(complaint_, "") + printable(prompt)).value_or(""));
    if (answer.empty()) break;
    const auto found = std::ranges::find(decision.choices, answer, keyword);
    if (found != decision.choices.end()) return static_cast<size_t>(found - decision.choices.begin());
    complaint_ = printable(unknown("choice", answer, decision.choices).text()) + "\n";
  }
  return decision.usual;
}

void TypedDice::finish() const {
  if (words_.empty()) return;
  const std::string spare = listed({words_.begin(), words_.end()}, "and");
  if (last_question_.empty())
    fail(fmt::format("too many dice: this ruling rolls none, which leaves {}", spare));
  fail(fmt::format("too many dice: the ruling ended with {}, which leaves {}", last_question_, spare));
}

}  // namespace vedette
