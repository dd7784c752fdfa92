#include "position/position_file.hpp"
#include "report/checked.hpp"
#include "report/json/document.hpp"

namespace vedette {
namespace json {
namespace {

Json fault_json(const Fault& fault, const std::string& saved) {
  Json json{{"kind", name_of(fault.kind, kFaultNames)}, {"message", fault.message}, {"times", fault.times}};
  if (!fault.file.empty()) json["file"] = fault.file;
  if (fault.line > 0) json["line"] = fault.line;
  if (!fault.setup) return json;
  json["position"] = write_position(*fault.setup, saved);
  if (!saved.empty()) json["saved"] = saved;
  json["command"] = fault.command(saved.empty() ? "POSITION" : saved);
  if (fault.seed) json.update({{"seed", *fault.seed}, {"dice", fault.dice}});
  return json;
}

}  // namespace
}  // namespace json

std::string check_json(const Checked& checked, const Names& saved) {
  json::Json json{{"name", checked.name},  {"rules", checked.rules},   {"sound", checked.faults.empty()},
                  {"seed", checked.seed},  {"trials", checked.trials}, {"actions", checked.actions},
                  {"exact", checked.exact}};
  for (const Reach& reach : checked.reach) {
    json["reached"] = reach.reached;
    if (reach.changed) json["changed"] = *reach.changed;
  }
  json["faults"] = json::Json::array();
  for (size_t i = 0; i < checked.faults.size(); ++i) {
    json["faults"].push_back(json::fault_json(checked.faults[i], i < saved.size() ? saved[i] : ""));
  }
  json["warnings"] = checked.warnings;
  return json::document(json);
}

}  // namespace vedette
