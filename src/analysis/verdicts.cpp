#include "analysis/verdicts.hpp"

#include <algorithm>
#include <limits>

#include "analysis/item_count.hpp"
#include "base/hash.hpp"
#include "base/shortcuts.hpp"

namespace vedette {

Verdicts::Verdicts(const Record& at_first, Budget& left) : left_(&left) {
  number({});
  at_first_ = number(at_first);
}

Verdicts::Subjects Verdicts::bit_of(const std::string& subject) {
  const Number place = subjects_.number(subject, mix(0, subject));
  return place < std::numeric_limits<Subjects>::digits ? Subjects{1} << place : 0;
}

Number Verdicts::number(const Record& verdicts) {
  const Number number = records_.number(verdicts, verdicts.hash());
  if (number < subjects_in_.size()) return number;
  spend(left_->stored, items_in(verdicts));
  Subjects& subjects = subjects_in_.emplace_back();
  for (const auto& field : verdicts.fields()) subjects |= bit_of(field.first);
  return number;
}

void Verdicts::add_node(std::vector<Number> given) { given_.push_back(std::move(given)); }

std::vector<Verdicts::Subjects> Verdicts::superseded(const Chain& chain) const {
  constexpr int kMostSweeps = 8;  // Of a loop. After that its verdicts are all kept, which is always safe.
  std::vector<Subjects> subjects(chain.size(), ~Subjects{0});
  const auto narrow = [&](NodeId node) {
    const std::vector<NodeId>& targets = chain[node].targets;
    Subjects sure = targets.empty() ? 0 : subjects[node];
    for (size_t branch = 0; branch < targets.size(); ++branch)
      sure &= subjects_in_[given(node, branch)] | subjects[targets[branch]];
    return std::exchange(subjects[node], sure) != sure;
  };
  std::vector<std::vector<NodeId>> components = components_in_order(chain);
  for (; !components.empty(); components.pop_back()) {
    const std::vector<NodeId>& component = components.back();
    int sweeps = 1;
    while (std::ranges::count_if(component, narrow) > 0 && component.size() > 1) {
      if (++sweeps < kMostSweeps) continue;
      for (const NodeId node : component) subjects[node] = 0;
    }
  }
  return subjects;
}

Number Verdicts::work_out(const Change& change) {
  Record verdicts = records_[change.before];
  for (const auto& [subject, verdict] : records_[change.given].fields())
    verdicts = verdicts.with(subject, verdict);
  if (change.dropped == 0) return number(verdicts);
  std::vector<Record::Field> kept = verdicts.fields();
  std::erase_if(kept,
                [&](const Record::Field& field) { return (bit_of(field.first) & change.dropped) != 0; });
  return number(Record({}, std::move(kept)));
}

Number Verdicts::after(Change change) {
  change.dropped &= subjects_in_[change.before] | subjects_in_[change.given];
  if (change.given == 0 && change.dropped == 0) return change.before;
  const Number known = changes_.number(change, mix(mix(mix(0, change.before), change.given), change.dropped));
  if (known == changed_to_.size()) {
    spend(left_->stored, 1);
    changed_to_.push_back(work_out(change));
  }
  return PlainPath::taken() ? work_out(change) : changed_to_[known];
}

NodeId Verdicts::arrive(Standing standing) {
  return standings_.number(standing, mix(mix(0, standing.node), standing.verdicts));
}

Chain Verdicts::told_apart(Chain chain) {
  constexpr size_t kItemsForANode = 3;
  constexpr int kLongestRun = 16;  // Of nodes with one way on, which are passed over. They may form a ring.
  if (std::ranges::all_of(given_, [](const std::vector<Number>& given) { return given.empty(); }))
    return chain;
  const std::vector<Subjects> dropped = superseded(chain);
  const auto follow = [&](Standing from, size_t branch) {
    const NodeId target = chain[from.node].targets[branch];
    return Standing{target, after({from.verdicts, given(from.node, branch), dropped[target]})};
  };
  std::vector<bool> paid_for(chain.size());
  Chain apart;
  apart.reserve(chain.size());
  arrive({0, at_first_});
  while (apart.size() < standings_.size()) {
    const auto [id, verdicts] = standings_[static_cast<NodeId>(apart.size())];
    ChainNode& node = apart.emplace_back(chain[id]);
    if (paid_for[id]) {
      spend(left_->stored, kItemsForANode);
      spend(left_->branches, node.targets.size());
    }
    paid_for[id] = true;
    for (size_t branch = 0; branch < node.targets.size(); ++branch) {
      Standing next = follow({id, verdicts}, branch);
      for (int taken = 0; taken < kLongestRun && chain[next.node].targets.size() == 1; ++taken)
        next = follow(next, 0);
      node.targets[branch] = arrive(next);
    }
  }
  return apart;
}

}  // namespace vedette
