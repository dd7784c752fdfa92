#pragma once

#include "vedette/simulate.hpp"

namespace vedette::cli {

/// Joins the processes that mpirun started along with this one. If there are none, MPI is never started.
/// Throws InputError if there are some that it cannot join, rather than have each play the whole run.
Cluster join_ranks();

/// Does the work in rank 0 alone. If it throws InputError, every rank does, so that none is left waiting.
void on_first_rank(const Cluster& cluster, const std::function<void()>& work);

/// Waits for the others. If a process ends without it, mpirun ends them all.
void leave_ranks(const Cluster& cluster);

}  // namespace vedette::cli
