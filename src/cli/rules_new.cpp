#include <filesystem>

#include <fmt/core.h>

#include "base/place.hpp"
#include "base/words.hpp"
#include "cli/commands.hpp"
#include "cli/flags.hpp"
#include "cli/terminal.hpp"
#include "system/files.hpp"
#include "vedette/rules.hpp"

namespace vedette::cli {
namespace {

namespace fs = std::filesystem;

constexpr const char* kExamples =
    R"(  vedette rules new my-rule                     a modifier, in my-rule.lua
  vedette rules new club/my-melee --from pool   a copy of a shipped mechanic, in the folder club
  vedette rules new my-game --book)";

struct Request {
  std::string path;
  Draft draft;
};

/// A link that leads nowhere counts, as writing would follow it.
bool taken(const fs::path& path) {
  std::error_code error;
  return fs::exists(fs::symlink_status(path, error));
}

void create(const fs::path& path, const std::string& text) {
  std::error_code error;
  if (path.has_parent_path()) fs::create_directories(path.parent_path(), error);
  if (error) Place{}.fail(fmt::format("cannot make '{}': {}", path.parent_path().string(), error.message()));
  write_file(path, text);
}

/// Returns whether any was missing.
bool create_missing(const fs::path& folder, const std::vector<TextFile>& files) {
  bool any = false;
  for (const TextFile& file : files) {
    if (taken(folder / file.path)) continue;
    create(folder / file.path, file.text);
    any = true;
  }
  return any;
}

Status run(Request request) {
  const fs::path path(request.path);
  const fs::path folder = path.parent_path();
  request.draft.name = path.extension() == ".lua" ? path.stem() : path.filename();
  const StarterKit kit = starter_kit(request.draft);
  Names wanted{kit.rule.path, kit.position.path};
  if (!kit.modules.empty()) wanted.push_back(request.draft.name);
  for (const std::string& name : wanted) {
    if (!taken(folder / name)) continue;
    Place{}.fail(fmt::format("'{}' exists already, so nothing was written; choose another name",
                             (folder / name).string()));
  }
  const auto shown = [&](const std::string& name) { return printable((folder / name).string()); };
  const TextFile& settings = kit.editor.front();
  const bool settings_differ =
      taken(folder / settings.path) && read_file(folder / settings.path) != settings.text;

  create_missing(folder, {kit.rule, kit.position});
  print(fmt::format("Wrote {}, the rule to edit.\nWrote {}, a position to try it on.\n", shown(kit.rule.path),
                    shown(kit.position.path)));
  if (create_missing(folder, kit.modules))
    print(fmt::format("Wrote {}, with the rest of the game's rules.\n", shown(request.draft.name + '/')));
  if (create_missing(folder, kit.editor)) {
    print(fmt::format("Wrote {}, for completion in an editor that runs lua-language-server.\n",
                      shown(".vedette/") + (settings_differ ? "" : " and " + shown(settings.path))));
  }
  if (settings_differ) {
    print(fmt::format("Kept your {}. For completion, its \"workspace.library\" must list \".vedette\".\n",
                      shown(settings.path)));
  }
  print(fmt::format("\nNext:\n  vedette odds {}\n  vedette rules show {}\n", shown(kit.position.path),
                    shown(kit.rule.path)));
  return kSuccess;
}

}  // namespace

Command rules_new_command() {
  const auto request = std::make_shared<Request>();
  Draft& draft = request->draft;
  return {
      .name = "new",
      .summary = "Write a working mechanic or rulebook to edit, and a position to try it on",
      .examples = kExamples,
      .flags = {argument("NAME", request->path, "What to call it, after any folder to put it in")
                    .taking(Takes::kFolder),
                switch_flag("--book", draft.book, "A rulebook, and not a mechanic"),
                text_flag("--from", "SHIPPED", draft.from, "Begin from a copy of this mechanic or rulebook")
                    .taking(Takes::kRule)},
      .run = [request] { return run(*request); }};
}

}  // namespace vedette::cli
