#include "cli/mpi/ranks.hpp"

#include <array>
#include <cstdlib>
#include <numeric>

#ifdef VEDETTE_MPI
#include <mpi.h>
#endif

#include "base/whole.hpp"
#include "simulation/run.hpp"

namespace vedette::cli {
namespace {

/// Nothing if the variable is not set to a number.
std::optional<uint64_t> number_in(const char* variable) {
  const char* value = std::getenv(variable);
  return value != nullptr ? to_whole(value) : std::nullopt;
}

/// Other launchers tell each process how many there are, or at least its own number. Slurm's SLURM_NTASKS is
/// no sign, since a batch script that runs us just once has it too.
void refuse_other_launchers() {
  constexpr std::array<std::pair<const char*, uint64_t>, 6> kMostWhenAlone{{{"SLURM_STEP_NUM_TASKS", 1},
                                                                            {"PMI_SIZE", 1},
                                                                            {"MV2_COMM_WORLD_SIZE", 1},
                                                                            {"SLURM_PROCID", 0},
                                                                            {"PMI_RANK", 0},
                                                                            {"PMIX_RANK", 0}}};
  for (const auto& [variable, most] : kMostWhenAlone) {
    if (number_in(variable).value_or(0) <= most) continue;
    throw InputError(std::string(variable) +
                     " shows that this is one of several processes, each of which would play the whole run; "
                     "start just one, or share the run with Open MPI's mpirun");
  }
}

#ifdef VEDETTE_MPI

std::vector<std::string> gather_everywhere(const std::string& message) {
  int ranks = 0;
  MPI_Comm_size(MPI_COMM_WORLD, &ranks);
  const auto size = static_cast<int>(message.size());
  std::vector<int> sizes(static_cast<size_t>(ranks));
  MPI_Allgather(&size, 1, MPI_INT, sizes.data(), 1, MPI_INT, MPI_COMM_WORLD);
  std::vector<int> starts(sizes.size() + 1);
  std::partial_sum(sizes.begin(), sizes.end(), starts.begin() + 1);
  std::string all(static_cast<size_t>(starts.back()), '\0');
  MPI_Allgatherv(message.data(), size, MPI_CHAR, all.data(), sizes.data(), starts.data(), MPI_CHAR,
                 MPI_COMM_WORLD);
  std::vector<std::string> messages;
  for (size_t rank = 0; rank < sizes.size(); ++rank)
    messages.emplace_back(all.begin() + starts[rank], all.begin() + starts[rank + 1]);
  return messages;
}

Cluster start_mpi() {
  int support = 0;
  MPI_Init_thread(nullptr, nullptr, MPI_THREAD_FUNNELED, &support);
  int rank = 0;
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  return {static_cast<size_t>(rank), gather_everywhere};
}

void stop_mpi() { MPI_Finalize(); }

#else

Cluster start_mpi() {
  throw InputError("this vedette was built without Open MPI; install libopenmpi-dev and build it afresh");
}

void stop_mpi() {}

#endif

}  // namespace

Cluster join_ranks() {
  const std::optional<uint64_t> ranks = number_in("OMPI_COMM_WORLD_SIZE");
  if (!ranks) refuse_other_launchers();
  return ranks.value_or(1) > 1 ? start_mpi() : Cluster();
}

void on_first_rank(const Cluster& cluster, const std::function<void()>& work) {
  all_or_none(cluster, [&] {
    if (cluster.rank == 0) work();
  });
}

void leave_ranks(const Cluster& cluster) {
  if (cluster.exchange) stop_mpi();
}

}  // namespace vedette::cli
