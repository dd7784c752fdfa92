#include "position/beside.hpp"

#include <fmt/core.h>

#include "rules/supplied_files.hpp"
#include "system/files.hpp"

namespace vedette {

namespace fs = std::filesystem;

fs::path folder_of(const std::string& position) {
  if (SuppliedFiles::files() != nullptr) return {};
  // A device, such as /dev/stdout, is in no folder of the user's, so the current one stands in.
  std::error_code error;
  const bool device =
      position.starts_with("/dev/std") || position.starts_with("/dev/fd/") || fs::is_other(position, error);
  return device ? fs::path() : fs::path(position).parent_path();
}

TextFile read_beside(const std::string& position, const Node& name) {
  if (const Files* files = SuppliedFiles::files()) {
    // A browser tells the name of a file, but not its folder.
    for (const std::string& known_as : {name.name(), fs::path(name.name()).filename().string()}) {
      if (const auto found = files->find(known_as); found != files->end()) return {known_as, found->second};
    }
    name.place.fail(fmt::format("'{}' is not among the files that came with the position", name.name()));
  }
  const std::string path = (folder_of(position) / name.name()).string();
  try {
    return {path, read_file(path)};
  } catch (const InputError& error) {
    name.place.fail(error.what());
  }
}

}  // namespace vedette
