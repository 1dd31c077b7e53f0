// Runs plugin code so that neither an exception nor a crash gets past it, and words what happened.
#pragma once

#include "base/os/faults/crash_guard.hpp"

#include <tenon/diagnostic.hpp>

namespace tenon {

struct PluginFailure : os::Crash {
    /// Otherwise it threw, `cause` is what the exception says, and there is no stack.
    bool crashed = false;

    // Of a ScriptError.
    std::string file;
    int line = 0;
};

/// The exception being handled.
[[nodiscard]] PluginFailure current_failure(std::size_t progress);

/// Empty if `call` returned. It may take an os::Progress, to tell how far a loop has come.
template <class Call>
[[nodiscard]] std::optional<PluginFailure> run_guarded(Call call, const os::Suspect* suspect = nullptr) {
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

/// For guarded code that belongs to no entity.
class NamedSuspect final : public os::Suspect {
public:
    NamedSuspect(std::string_view type, std::string_view callback)
        : name_{.type = type, .callback = callback} {}

    [[nodiscard]] os::SuspectName name(std::size_t /*progress*/) const override { return name_; }

private:
    os::SuspectName name_;
};

struct FailureContext {
    std::string_view subject;       ///< "Spinner"
    std::string_view callback;      ///< "on_update", "its constructor"
    std::string_view consequence;   ///< "is disabled"
    std::filesystem::path project;  ///< Where the sources of plugins are named from.
};

/// "Spinner threw in on_update and is disabled: …". For a crash it lists the calls under way, and has the
/// innermost line of the project's own code as its place.
[[nodiscard]] Diagnostic explain(const PluginFailure& failure, const FailureContext& context);

}  // namespace tenon
