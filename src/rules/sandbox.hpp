#pragma once

#include <exception>
#include <functional>
#include <initializer_list>
#include <map>
#include <optional>
#include <string>

#include <lua.hpp>

#include "game/transaction.hpp"
#include "rules/allowance.hpp"
#include "rules/heap.hpp"

namespace vedette {

/// A Lua state for scripts that nobody has vetted: few globals, and budgets of time and memory.
class Sandbox {
 public:
  Sandbox();
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;
  ~Sandbox();

  static Sandbox& of(lua_State* lua) { return **static_cast<Sandbox**>(lua_getextraspace(lua)); }

  /// Runs `body`, which may call Lua, on a fresh allowance; but once a user's file is loaded, on what is left
  /// of any SharedAllowance's. A script's error comes out as a ScriptFailure, placed in the file `blamed` if
  /// it has no line of its own. A binding's exception comes out as it was thrown.
  void protect(const std::string& blamed, const std::function<void(lua_State*)>& body);

  /// Pushes a file as a function. Only source text is loaded, and compiling it counts against the allowance.
  void load(const std::string& path, std::string_view text, bool users);
  [[nodiscard]] const std::map<std::string, std::string>& user_files() const { return user_files_; }

  /// Ends the call under way in a way that pcall cannot catch. Like `lua_error`, it never returns.
  int doom(std::exception_ptr cause);
  [[nodiscard]] bool doomed() const { return doom_ || !stopped_.empty(); }
  /// Lua keeps only the words of an error, so its code is kept here, in case no script catches it.
  void note_raised(const RuleError& error) { raised_ = {error.code(), error.what()}; }
  /// A message handler, which gives an error the line that the user can mend.
  static int place_error(lua_State* lua);
  /// Stops a script that has used up its allowance. Lua's own hook does not fire inside C++, so a binding
  /// that loops for as long as a script likes must call this as it goes. It costs little.
  void poll();
  /// Has `on_call` told of each call that scripts make from now on. Null puts an end to that.
  void hook_calls(lua_Hook on_call) { on_call_ = on_call; }

 private:
  static void hook(lua_State* lua, lua_Debug* frame);
  static void interrupt(lua_State* lua);
  void set_hook(int instructions);
  void check_allowance();
  bool used_up();
  bool may_go_on();
  int stop();
  void limit_memory() const;
  [[noreturn]] void report(int status, const std::string& blamed);
  [[nodiscard]] std::string placed(std::string message) const;

  const Allowance& allowance_ = Allowance::given();
  /// A chain of `__call` that loops runs no instruction and calls nothing, but it does grow the stack.
  Heap heap_{allowance_.heap_megabytes() << 20U, [this] { return may_go_on(); }};
  lua_State* lua_ = nullptr;
  lua_Hook on_call_ = nullptr;
  std::optional<double> started_;
  std::string stopped_;  ///< why, once the call under way has used up its allowance
  Cause raised_;
  std::exception_ptr doom_;
  std::exception_ptr account_full_;
  std::map<std::string, std::string> user_files_;
};

/// The file of a function that `lua_getinfo` has described.
inline std::string_view file_of(const lua_Debug& frame) { return std::string_view(frame.source).substr(1); }

/// Lua would swallow a C++ exception, so every binding is wrapped in this.
/// A RuleError is the script's fault, and becomes a Lua error. Anything else dooms the call.
template <lua_CFunction Binding>
int guarded(lua_State* lua) {
  try {
    return Binding(lua);
  } catch (const RuleError& error) {
    Sandbox::of(lua).note_raised(error);
    lua_pushstring(lua, error.what());
  } catch (const std::exception&) {
    return Sandbox::of(lua).doom(std::current_exception());
  }
  return lua_error(lua);
}

using Functions = std::initializer_list<luaL_Reg>;

/// Into the table on top of the stack.
inline void add_functions(lua_State* lua, Functions functions) {
  for (const luaL_Reg& function : functions) {
    lua_pushcfunction(lua, function.func);
    lua_setfield(lua, -2, function.name);
  }
}

/// Makes a global of the value on top of the stack, and pops it. Scripts themselves can make none.
void define_global(lua_State* lua, const char* name);

/// Opens the safe and repeatable part of Lua's library.
void open_library(lua_State* lua);

}  // namespace vedette
