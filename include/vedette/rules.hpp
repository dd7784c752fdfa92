#pragma once

#include "vedette/vedette.hpp"

/// The rules themselves: what is shipped, what each rule says, and how to begin one of your own.
namespace vedette {

/// The shipped mechanics and rulebooks.
class Catalogue {
 public:
  /// With a slot, only the mechanics that belong to it.
  explicit Catalogue(const std::string& slot = {});

  [[nodiscard]] std::string text(const TextStyle& style = {}) const;
  [[nodiscard]] std::string json() const;

 private:
  struct Data;
  std::shared_ptr<const Data> data_;
};

/// One mechanic or rulebook, in plain words.
class Description {
 public:
  /// By its name, its catalogue id, or the path of a Lua file.
  explicit Description(const std::string& rule);

  [[nodiscard]] std::string text(const TextStyle& style = {}) const;
  [[nodiscard]] std::string json() const;
  /// The text of a position file that shows it at work. Each of the catalogue's mechanics has one.
  [[nodiscard]] std::optional<std::string> example() const;

 private:
  struct Data;
  std::shared_ptr<const Data> data_;
};

/// A rule of your own to begin.
struct Draft {
  std::string name;
  bool book = false;  ///< a rulebook, and not a mechanic
  std::string from;   ///< a shipped mechanic or rulebook to copy, in place of the plain starter
};

/// A rule that works as it stands, and what goes with it. The files belong in one folder.
struct StarterKit {
  TextFile rule;
  TextFile position;              ///< to try it on
  std::vector<TextFile> editor;   ///< for completion: the settings of lua-language-server, then its library
  std::vector<TextFile> modules;  ///< that a copy of a game requires, in a folder of the rule's name
};

StarterKit starter_kit(const Draft& draft);

}  // namespace vedette
