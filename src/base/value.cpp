#include "base/value.hpp"

#include <algorithm>
#include <bit>

#include "base/hash.hpp"
#include "base/memory_account.hpp"

namespace vedette {

struct Record::Contents {
  std::vector<Value> items;
  std::vector<Field> fields;
  uint64_t hash = 0;
  Charge charge;

  /// The records within it have charges of their own.
  [[nodiscard]] size_t bytes() const {
    const auto text_in = [](const Value& value) {
      const auto* text = value.as<std::string>();
      return text != nullptr ? text->size() : 0;
    };
    size_t bytes = sizeof(Contents) + items.capacity() * sizeof(Value) + fields.capacity() * sizeof(Field);
    for (const Value& item : items) bytes += text_in(item);
    for (const auto& [name, value] : fields) bytes += name.size() + text_in(value);
    return bytes;
  }
};

Record::Record(std::vector<Value> items, std::vector<Field> fields) {
  std::erase_if(fields, [](const Field& field) { return field.second.nil(); });
  if (items.empty() && fields.empty()) return;
  if (!std::ranges::is_sorted(fields, {}, &Field::first)) std::ranges::sort(fields, {}, &Field::first);
  uint64_t hash = 1;
  for (const Value& item : items) hash = mix(hash, item.hash());
  for (const auto& [name, value] : fields) hash = mix(mix(hash, name), value.hash());
  Contents contents{std::move(items), std::move(fields), hash, {}};
  if (MemoryAccount::open()) contents.charge.add(contents.bytes());
  contents_ = std::make_shared<const Contents>(std::move(contents));
}

const std::vector<Value>& Record::items() const {
  static const std::vector<Value> none;
  return contents_ ? contents_->items : none;
}

const std::vector<Record::Field>& Record::fields() const {
  static const std::vector<Field> none;
  return contents_ ? contents_->fields : none;
}

const Value& Record::operator[](std::string_view name) const {
  static const Value nil;
  const auto found = std::ranges::find(fields(), name, &Field::first);
  return found == fields().end() ? nil : found->second;
}

Record Record::with(std::string_view name, Value value) const {
  if ((*this)[name] == value) return *this;
  const std::vector<Field>& old = fields();
  const auto place = std::ranges::lower_bound(old, name, std::less<>(), &Field::first);
  std::vector<Field> changed;
  changed.reserve(old.size() + 1);
  changed.assign(old.begin(), place);
  if (!value.nil()) changed.emplace_back(name, std::move(value));
  changed.insert(changed.end(), place != old.end() && place->first == name ? place + 1 : place, old.end());
  return {items(), std::move(changed)};
}

uint64_t Record::stored_hash() const { return contents_->hash; }

bool Record::same_contents(const Record& other) const {
  return hash() == other.hash() && items() == other.items() && fields() == other.fields();
}

const Record& Value::record() const {
  static const Record none;
  const auto* held = as<Record>();
  return held != nullptr ? *held : none;
}

std::vector<std::string> Value::texts() const {
  std::vector<std::string> texts;
  for (const Value& item : record().items()) texts.push_back(item.text());
  return texts;
}

uint64_t Value::hash() const {
  const uint64_t kind = data_.index();
  // Adding zero turns -0 into 0, which it equals.
  if (const auto* number = as<double>()) return mix(kind, std::bit_cast<uint64_t>(*number + 0.0));
  if (const auto* text = as<std::string>()) return mix(kind, *text);
  if (const auto* unit = as<UnitId>()) return mix(kind, index_of(*unit) << 8U);
  return mix(kind, record().hash() + (flag() ? 256 : 0));
}

}  // namespace vedette
