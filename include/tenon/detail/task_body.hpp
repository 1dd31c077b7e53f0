// The interface between the engine and the code of a task. C++ coroutines and script languages implement it.
#pragma once

#include <functional>
#include <optional>
#include <string>

namespace tenon {

class Plugin;
class Wait;

namespace detail {

struct TaskLocation {
    std::string file;  ///< Relative to the project. Empty if the location is unknown.
    int line = 0;
};

class TaskBody {
public:
    TaskBody() = default;
    TaskBody(const TaskBody&) = delete;
    TaskBody& operator=(const TaskBody&) = delete;
    virtual ~TaskBody() = default;

    /// Runs the code up to its next wait, and returns that wait. Returns nothing if the code has finished.
    virtual std::optional<Wait> resume(const Plugin& owner) = 0;

    /// Destroys the code's local variables. It is called once, before the destructor, and may throw.
    virtual void close() = 0;

    /// Returns where the code is waiting.
    [[nodiscard]] virtual TaskLocation location() const = 0;

    /// Returns the plugin whose member function the code is, or null. The task must not outlive it.
    [[nodiscard]] virtual const Plugin* home() const { return nullptr; }

    /// Returns whether the task would resume in code that a hot reload has replaced. `is_replaced` tells that
    /// for an address in a C++ library.
    [[nodiscard]] virtual bool is_outdated(const std::function<bool(const void*)>& is_replaced) const = 0;
};

}  // namespace detail
}  // namespace tenon
