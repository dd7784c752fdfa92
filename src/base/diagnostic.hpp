#pragma once

#include <memory>
#include <vector>

#include "base/place.hpp"

namespace vedette {

/// An error or a warning, before it is put into words.
struct Diagnostic {
  Place place;
  Cause cause;

  [[nodiscard]] std::string text() const { return place.say(cause.text()); }
};

inline std::vector<std::string> texts_of(const std::vector<Diagnostic>& diagnostics) {
  std::vector<std::string> texts;
  texts.reserve(diagnostics.size());
  for (const Diagnostic& diagnostic : diagnostics) texts.push_back(diagnostic.text());
  return texts;
}

/// An InputError that keeps what its message was made from.
class DiagnosedError : public InputError {
 public:
  explicit DiagnosedError(const Diagnostic& diagnostic)
      : InputError(diagnostic.text()), diagnostic_(std::make_shared<const Diagnostic>(diagnostic)) {}

  [[nodiscard]] const Diagnostic& diagnostic() const { return *diagnostic_; }

 private:
  std::shared_ptr<const Diagnostic> diagnostic_;  ///< shared, so that copying the exception cannot throw
};

/// An error that was not diagnosed has only its words.
inline Diagnostic diagnostic_of(const InputError& error) {
  const auto* diagnosed = dynamic_cast<const DiagnosedError*>(&error);
  return diagnosed != nullptr ? diagnosed->diagnostic() : Diagnostic{.cause = {.words = error.what()}};
}

}  // namespace vedette
