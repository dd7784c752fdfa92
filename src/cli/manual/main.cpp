// Writes the man page and the completions into the folder that it is given.

#include <filesystem>
#include <iostream>

#include "cli/commands.hpp"
#include "cli/manual/manual.hpp"
#include "system/files.hpp"

int main(int argc, char** argv) {
  using namespace vedette;
  try {
    const std::filesystem::path folder = argc > 1 ? argv[1] : ".";
    const cli::Command program = cli::program_command();
    write_file(folder / "vedette.1", cli::man_page(program));
    write_file(folder / "vedette.bash", cli::bash_completion(program));
    write_file(folder / "vedette.fish", cli::fish_completion(program));
    return cli::kSuccess;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return cli::kFailure;
  }
}
