#include "harness.hpp"

#include <iostream>

#include "base/lists.hpp"
#include "play/actions.hpp"
#include "position/toml.hpp"

namespace vedette::fuzz {
namespace {

/// Loading rules takes far longer than reading, so those that a position cannot change are loaded once.
/// Null for any others.
std::shared_ptr<Book> unchanged_book(const Node& document, const Settings& settings) {
  static std::map<std::string, std::shared_ptr<Book>> books;
  const Node* rules = document.find("rules");
  const Node* table = document.find("table");
  const bool changes = document.find("use") != nullptr || document.find("options") != nullptr ||
                       (table != nullptr && table->find("grid") != nullptr) || !settings.set.empty();
  if (rules == nullptr || changes || (rules->scalar != Value("house") && rules->scalar != Value("elements")))
    return nullptr;
  std::shared_ptr<Book>& book = books[rules->text()];
  if (!book) book = std::make_shared<Book>(Reference{rules->text()}, std::vector<Reference>());
  return book;
}

}  // namespace

void require(bool holds, const std::string& what) {
  if (holds) return;
  std::cerr << "Finding: " << what << '\n';
  std::abort();
}

bool refused(const std::function<void()>& attempt) {
  try {
    attempt();
    return false;
  } catch (const InputError& error) {
    for (const std::string& line : split(error.what(), '\n'))
      require(printable(line) == line, "this message is not fit for a terminal: " + printable(line));
    return true;
  }
}

void try_position(Node document, Settings settings) {
  if (!settings.files) settings.files.emplace();
  const std::shared_ptr<Book> book = unchanged_book(document, settings);
  const Setup setup = read_position(std::move(document), "fuzz.toml", settings, book);
  refused([&] { sketch(setup); });
  const std::string written = write_position(setup, "fuzz.toml");
  try {
    const Setup again =
        read_position(parse_toml(written, "fuzz.toml"), "fuzz.toml", {.files = Files()}, book);
    require(again.state.table.units == setup.state.table.units,
            "the units are read back changed:\n" + written);
  } catch (const InputError& error) {
    require(false, std::string(error.what()) + ", in what was written:\n" + written);
  }
}

}  // namespace vedette::fuzz

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer names it.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  vedette::fuzz::refused([&] { vedette::fuzz::try_input({data, data + size}); });
  return 0;
}
