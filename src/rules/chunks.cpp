#include "rules/chunks.hpp"

#include <map>
#include <mutex>

#include "base/shortcuts.hpp"
#include "rules/sandbox.hpp"

namespace vedette {
namespace {

/// Nothing is ever changed or removed, so what is found can be read without the lock.
class Compiled {
 public:
  const std::string* find(std::string_view path) {
    const std::lock_guard lock(mutex_);
    const auto found = by_path_.find(path);
    return found != by_path_.end() ? &found->second : nullptr;
  }

  void add(std::string_view path, std::string&& bytecode) {
    const std::lock_guard lock(mutex_);
    by_path_.try_emplace(path, std::move(bytecode));
  }

 private:
  std::mutex mutex_;
  std::map<std::string_view, std::string> by_path_;
};

}  // namespace

std::string bytecode_of(lua_State* lua) {
  const auto append = [](lua_State* /*lua*/, const void* piece, size_t size, void* whole) {
    static_cast<std::string*>(whole)->append(static_cast<const char*>(piece), size);
    return 0;
  };
  std::string bytecode;
  lua_dump(lua, append, &bytecode, /*strip=*/0);
  return bytecode;
}

void push_bytecode(lua_State* lua, const std::string& bytecode) {
  if (luaL_loadbufferx(lua, bytecode.data(), bytecode.size(), nullptr, "b") != LUA_OK) lua_error(lua);
}

void push_shipped_chunk(lua_State* lua, const EmbeddedFile& file) {
  static Compiled compiled;
  const bool plain = PlainPath::taken();
  if (const std::string* bytecode = plain ? nullptr : compiled.find(file.path))
    return push_bytecode(lua, *bytecode);
  Sandbox::of(lua).load("rules/" + std::string(file.path), file.text, false);
  if (!plain) compiled.add(file.path, bytecode_of(lua));
}

}  // namespace vedette
