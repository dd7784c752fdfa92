#include "position/uploads.hpp"

#include "system/encoding.hpp"

namespace vedette {

Files read_uploads(const Node& files) {
  Files texts;
  for (const Node& file : files.entries()) {
    if (const auto* text = file.scalar.as<std::string>()) {
      texts[file.key] = *text;
      continue;
    }
    if (file.kind != Node::Kind::kTable) Place{"files"}.fail("expected text or {bytes} for each name");
    file.allow_only({"bytes"});
    texts[file.key] = as_utf8(bytes_spelt_by(file.need("bytes", "a file").text(), {file.key}), file.key);
  }
  return texts;
}

}  // namespace vedette
