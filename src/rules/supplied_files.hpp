#pragma once

#include <utility>

#include "vedette/vedette.hpp"

namespace vedette {

/// While one lasts, its thread seeks users' Lua files in it and never on the disk. A Book made meanwhile
/// keeps to those files for life.
class SuppliedFiles {
 public:
  explicit SuppliedFiles(const Files& files) : outer_(std::exchange(innermost(), &files)) {}
  /// It changes nothing unless the settings have files.
  explicit SuppliedFiles(const Settings& settings)
      : outer_(std::exchange(innermost(), settings.files ? &*settings.files : innermost())) {}
  SuppliedFiles(const SuppliedFiles&) = delete;
  SuppliedFiles& operator=(const SuppliedFiles&) = delete;
  ~SuppliedFiles() { innermost() = outer_; }

  /// Null if none have been supplied.
  static const Files* files() { return innermost(); }

 private:
  static const Files*& innermost() {
    thread_local const Files* files = nullptr;
    return files;
  }

  const Files* outer_;
};

}  // namespace vedette
