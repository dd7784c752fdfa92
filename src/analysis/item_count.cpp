#include "analysis/item_count.hpp"

namespace vedette {

size_t items_in(const Record& record) {
  size_t count = record.items().size() + record.fields().size();
  for (const Value& item : record.items()) count += items_in(item.record());
  for (const auto& field : record.fields()) count += items_in(field.second.record());
  return count;
}

size_t items_in(const Unit& unit) { return 1 + items_in(unit.conditions); }

size_t items_in(const Step& step) {
  constexpr size_t kItemsInAnEmptyPart = 4;
  size_t count = 1 + items_in(step.arguments());
  for (const Step& part : step.parts()) count += kItemsInAnEmptyPart + items_in(part);
  return count;
}

}  // namespace vedette
