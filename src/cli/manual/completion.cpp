#include <map>
#include <set>

#include <fmt/core.h>

#include "base/lists.hpp"
#include "catalogue/rule_library.hpp"
#include "cli/manual/manual.hpp"

namespace vedette::cli {
namespace {

constexpr const char* kBash = R"bash(# Completion for vedette, in bash.
_vedette() {{
  local current=${{COMP_WORDS[COMP_CWORD]}} command=vedette words='' ending='' i
  local books='{books}'
  local mechanics='{mechanics}'
  local slots='{slots}'
  for ((i = 1; i < COMP_CWORD; i++)); do
    case "$command ${{COMP_WORDS[i]}}" in
      {commands}) command+=" ${{COMP_WORDS[i]}}" ;;
    esac
  done
  case "$command:${{COMP_WORDS[COMP_CWORD - 1]}}:$current" in
{cases}  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
  [[ -n $ending ]] || return 0
  compopt -o filenames 2>/dev/null
  mapfile -t -O "${{#COMPREPLY[@]}}" COMPREPLY < <(compgen -d -- "$current" && compgen -f -X "!*$ending" -- "$current")
}}
complete -F _vedette vedette
)bash";

constexpr const char* kFish = R"fish(# Completion for vedette, in fish.
function __vedette_is
    set -l command vedette
    for word in (commandline -opc)[2..]
        contains -- "$command $word" {commands}; and set command "$command $word"
    end
    test "$command" = "$argv"
end

complete -c vedette -f
complete -c vedette -l help -d 'Print help and exit'
)fish";

/// What may be typed as a flag's value: the names in some lists, and files.
struct Offer {
  Names lists;
  std::string ending;  ///< of the files: "*" for any, "/" for only folders, and empty for none
};

Offer offer_for(const Flag& flag) {
  switch (flag.takes) {
    case Takes::kPosition: return {{}, ".toml"};
    case Takes::kFile: return {{}, "*"};
    case Takes::kFolder: return {{}, "/"};
    case Takes::kBook: return {{"books"}, ".lua"};
    case Takes::kMechanic: return {{"mechanics"}, ".lua"};
    case Takes::kRule: return {{"books", "mechanics"}, ".lua"};
    case Takes::kSlot: return {{"slots"}};
    case Takes::kText: break;
  }
  return {};
}

std::map<std::string, std::string> shipped_lists() {
  const Listing listing = RuleLibrary().list({});
  Names books;
  Names mechanics;
  std::set<std::string> slots;
  for (const Value& book : listing.books) books.push_back(book["name"].text());
  for (const auto* group : {&listing.catalogue, &listing.others}) {
    for (const Value& mechanic : *group) {
      mechanics.push_back(mechanic["name"].text());
      for (const std::string& slot : mechanic["slots"].texts()) slots.insert(slot);
    }
  }
  return {{"books", join(books, " ")},
          {"mechanics", join(mechanics, " ")},
          {"slots", join(Names(slots.begin(), slots.end()), " ")}};
}

Names quoted_lines(const std::vector<Invocation>& invocations) {
  Names lines;
  for (const Invocation& each : invocations) lines.push_back("'" + each.line() + "'");
  return lines;
}

std::string bash_case(const std::string& pattern, const Names& words, const std::string& ending = {}) {
  return fmt::format("    {}) words=\"{}\" ending='{}' ;;\n", pattern, join(words, " "), ending);
}

std::string bash_case(const std::string& pattern, const Flag& flag) {
  Offer offer = offer_for(flag);
  for (std::string& list : offer.lists) list.insert(0, "$");
  return bash_case(pattern, offer.lists, offer.ending);
}

/// Each matches "COMMAND:LAST WORD:THIS WORD", and the first to match counts.
std::string bash_cases(const Invocation& invocation) {
  const Command& command = *invocation.command;
  const std::string start = "'" + invocation.line() + "':";
  std::string values;
  std::string argument;
  Names options{"--help"};
  if (invocation.words.size() == 1) options.emplace_back("--version");
  for (const Flag& flag : command.flags) {
    if (flag.is_argument()) {
      argument = bash_case(start + "*", flag);
      continue;
    }
    options.push_back(flag.name);
    if (!flag.value.empty()) values += bash_case(start + flag.name + ":*", flag);
  }
  if (!command.subcommands.empty()) argument = bash_case(start + "*", command.subcommand_names());
  return values + bash_case(start + "*:-*", options) + argument;
}

std::string fish_quoted(std::string_view text) {
  std::string quoted = "'";
  for (const char letter : text) {
    if (letter == '\'' || letter == '\\') quoted += '\\';
    quoted += letter;
  }
  return quoted + "'";
}

std::string fish_flag(const Flag& flag, const std::map<std::string, std::string>& lists) {
  std::string text;
  if (!flag.is_argument()) {
    const bool long_name = flag.name.starts_with("--");
    text = fmt::format(" -{} {} -d {}{}", long_name ? 'l' : 's', flag.name.substr(long_name ? 2 : 1),
                       fish_quoted(flag.help), flag.value.empty() ? "" : " -r");
  }
  const Offer offer = offer_for(flag);
  Names words;
  for (const std::string& list : offer.lists) words.push_back(lists.at(list));
  if (offer.ending == "/") words.emplace_back("(__fish_complete_directories)");
  if (!words.empty()) text += fmt::format(" -a '{}'", join(words, " "));
  return offer.ending.empty() || offer.ending == "/" ? text + " -f" : text + " -F";
}

}  // namespace

std::string bash_completion(const Command& program) {
  const std::vector<Invocation> invocations = invocations_of(program);
  std::string cases;
  for (const Invocation& invocation : invocations) cases += bash_cases(invocation);
  const auto lists = shipped_lists();
  return fmt::format(kBash, fmt::arg("books", lists.at("books")),
                     fmt::arg("mechanics", lists.at("mechanics")), fmt::arg("slots", lists.at("slots")),
                     fmt::arg("cases", cases), fmt::arg("commands", join(quoted_lines(invocations), " | ")));
}

std::string fish_completion(const Command& program) {
  const std::vector<Invocation> invocations = invocations_of(program);
  const auto lists = shipped_lists();
  std::string text = fmt::format(kFish, fmt::arg("commands", join(quoted_lines(invocations), " ")));
  for (const Invocation& invocation : invocations) {
    const std::string start = fmt::format("complete -c vedette -n '__vedette_is {}'", invocation.line());
    for (const Command& sub : invocation.command->subcommands)
      text += fmt::format("{} -a {} -d {}\n", start, sub.name, fish_quoted(sub.summary));
    for (const Flag& flag : invocation.command->flags) text += start + fish_flag(flag, lists) + "\n";
  }
  return text;
}

}  // namespace vedette::cli
