#include "cli/desktop.hpp"

#include <array>
#include <cstdlib>

#include <arpa/inet.h>
#include <fcntl.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "system/threads.hpp"

namespace vedette::cli {
namespace {

std::filesystem::path absolute_path_in(const char* variable) {
  const char* value = std::getenv(variable);
  return value != nullptr && value[0] == '/' ? value : "";
}

}  // namespace

std::filesystem::path data_folder() {
  if (const auto data = absolute_path_in("XDG_DATA_HOME"); !data.empty()) return data / "vedette";
  const auto home = absolute_path_in("HOME");
  return home.empty() ? home : home / ".local/share/vedette";
}

std::vector<std::string> network_addresses() {
  std::vector<std::string> addresses;
  ifaddrs* interfaces = nullptr;
  if (getifaddrs(&interfaces) != 0) return addresses;
  for (const ifaddrs* each = interfaces; each != nullptr; each = each->ifa_next) {
    const bool outward = (each->ifa_flags & IFF_RUNNING) != 0 && (each->ifa_flags & IFF_LOOPBACK) == 0;
    if (!outward || each->ifa_addr == nullptr || each->ifa_addr->sa_family != AF_INET) continue;
    std::array<char, INET_ADDRSTRLEN> text{};
    const in_addr& address = reinterpret_cast<const sockaddr_in*>(each->ifa_addr)->sin_addr;
    addresses.emplace_back(inet_ntop(AF_INET, &address, text.data(), text.size()));
  }
  freeifaddrs(interfaces);
  return addresses;
}

bool open_in_browser(std::string link) {
  // The browser must not write on our terminal, nor be ended by the Ctrl-C that ends us.
  posix_spawn_file_actions_t streams;
  posix_spawn_file_actions_init(&streams);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
    posix_spawn_file_actions_addopen(&streams, stream, "/dev/null", O_RDWR, 0);
  posix_spawnattr_t apart;
  posix_spawnattr_init(&apart);
  posix_spawnattr_setflags(&apart, POSIX_SPAWN_SETSID);

  std::string opener = "xdg-open";
  const std::array<char*, 3> arguments{opener.data(), link.data(), nullptr};
  pid_t child = 0;
  const bool started = posix_spawnp(&child, opener.c_str(), &streams, &apart, arguments.data(), environ) == 0;
  posix_spawnattr_destroy(&apart);
  posix_spawn_file_actions_destroy(&streams);
  if (started) start_thread([child] { waitpid(child, nullptr, 0); }).detach();
  return started;
}

}  // namespace vedette::cli
