// Runs plugin code, catches its exceptions and crashes, and turns them into error messages.
#pragma once

#include "base/os/faults/crash_guard.hpp"

#include <tenon/diagnostic.hpp>

namespace tenon {

struct PluginFailure : os::Crash {
    /// False if the code threw an exception. In that case, `cause` is the exception's message and `stack` is
    /// empty unless the caller has recorded it.
    bool crashed = false;

    // The source location, if the exception was a ScriptError.
    std::string file;
    int line = 0;

    // The location to report if the stack has no line of the project, such as where a task last waited.
    std::string nearby_file;
    int nearby_line = 0;
};

/// Describes the exception that is currently being handled.
[[nodiscard]] PluginFailure current_failure(std::size_t progress);

/// Returns the failure, or nullopt if `call` returned normally. `call` may take an os::Progress parameter to
/// report the position of a loop.
template <class Call>
[[nodiscard]] std::optional<PluginFailure> run_guarded(Call call, const os::GuardedCode* suspect = nullptr) {
    struct Context {
        Call* call;
        std::optional<PluginFailure> failure;
    } context{.call = &call};
    const auto enter = [](void* opaque, os::Progress& progress) {
        auto& state = *static_cast<Context*>(opaque);
        try {
            if constexpr (std::invocable<Call&, os::Progress&>) {
                (*state.call)(progress);
            } else {
                (*state.call)();
            }
        } catch (...) {
            state.failure = current_failure(progress);
        }
    };
    if (std::optional<os::Crash> crash = os::catch_crashes(enter, &context, suspect)) {
        return PluginFailure{*std::move(crash), true};
    }
    return std::move(context.failure);
}

/// Identifies guarded code that does not belong to an entity.
class NamedGuardedCode final : public os::GuardedCode {
public:
    NamedGuardedCode(std::string_view type, std::string_view callback)
        : name_{.type = type, .callback = callback} {}

    [[nodiscard]] os::GuardedCodeName name(std::size_t /*progress*/) const override { return name_; }

private:
    os::GuardedCodeName name_;
};

struct FailureContext {
    std::string_view subject;       ///< For example, "Spinner".
    std::string_view callback;      ///< For example, "on_update" or "its constructor".
    std::string_view consequence;   ///< For example, "is disabled".
    std::filesystem::path project;  ///< The folder that the source paths of plugins are relative to.
};

/// Builds a message such as "Spinner threw in on_update and is disabled: …". For a crash, the diagnostic
/// includes a stack trace and points to the innermost line of the project's own code.
[[nodiscard]] Diagnostic explain(const PluginFailure& failure, const FailureContext& context);

}  // namespace tenon
