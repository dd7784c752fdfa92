#pragma once

#include <functional>
#include <thread>

namespace vedette {

/// Throws std::runtime_error, with a message fit to show, if the system has no thread to spare.
std::jthread start_thread(std::function<void()> work);

/// Those that this process is allowed to run on.
size_t usable_cores();

}  // namespace vedette
