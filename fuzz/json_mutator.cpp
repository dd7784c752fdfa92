// Changing bytes seldom leaves JSON valid, so most changes here are to one value. The input is a JSON object,
// or lines that each end in one.

#include <algorithm>
#include <random>

#include <nlohmann/json.hpp>

#include "base/lists.hpp"
#include "position/json_depth.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer names it.
extern "C" size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t most);

namespace vedette::fuzz {
namespace {

using Json = nlohmann::json;
using Random = std::minstd_rand;

void gather(Json& json, std::vector<Json*>& all) {
  all.push_back(&json);
  if (!json.is_structured()) return;
  for (Json& part : json) gather(part, all);
}

std::string with_bytes_changed(std::string text) {
  constexpr size_t kGrowth = 40;
  const size_t size = text.size();
  text.resize(size + kGrowth);
  text.resize(LLVMFuzzerMutate(reinterpret_cast<uint8_t*>(text.data()), size, text.size()));
  return text;
}

void change_a_value(Json& document, Random& random) {
  static const Json awkward =
      Json::parse(R"([null, true, 0, 1, -1, 2, 99, 0.5, 1e-9, 100001, 2147483648, 1e300,
      -1e300, "", "\u001b[2J", [], {}, [0], {"$unit": 1}, {"$infinity": 1}])");
  std::vector<Json*> all;
  gather(document, all);
  Json& value = *all[random() % all.size()];
  const auto way = random() % 4;
  if (way == 0) {
    value = Json(*all[random() % all.size()]);
  } else if (way == 1 && value.is_string()) {
    value = with_bytes_changed(value);
  } else if (way == 1 && value.is_structured() && !value.empty()) {
    value.erase(std::next(value.begin(), static_cast<ptrdiff_t>(random() % value.size())));
  } else {
    value = awkward[random() % awkward.size()];
  }
}

/// False if the text does not end in a JSON object.
bool change_json_in(std::string& text, Random& random) {
  const size_t start = text.find('{');
  if (start == std::string::npos || is_too_deep(text)) return false;
  Json document = Json::parse(text.substr(start), nullptr, /*allow_exceptions=*/false);
  if (document.is_discarded()) return false;
  change_a_value(document, random);
  text = text.substr(0, start) + document.dump(-1, ' ', true, Json::error_handler_t::replace);
  return true;
}

bool change_json(std::string& input, Random& random) {
  if (input.starts_with('{')) return change_json_in(input, random);
  Names lines = split(input, '\n');
  if (!change_json_in(lines[random() % lines.size()], random)) return false;
  input = join(lines, "\n");
  return true;
}

}  // namespace
}  // namespace vedette::fuzz

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer names it.
extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t most, unsigned seed) {
  vedette::fuzz::Random random(seed);
  std::string input(data, data + size);
  if (random() % 4 == 0 || !vedette::fuzz::change_json(input, random) || input.size() > most)
    return LLVMFuzzerMutate(data, size, most);
  std::ranges::copy(input, data);
  return input.size();
}
