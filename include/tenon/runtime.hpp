// The engine for a program that has its own main(): a game with no window, which that program steps.
//
//     auto runtime = tenon::Runtime::open("my-project");
//     runtime->step();
//     runtime->world().find("Ball").transform().world_position();
#pragma once

#include <tenon/registration.hpp>

#include <expected>
#include <filesystem>
#include <functional>
#include <memory>

namespace tenon {

struct RuntimeOptions {
    std::uint64_t seed = 1;

    /// The types that this program registers, as with TENON_COMPONENT.
    const Registration* own_types = Registration::latest;

    /// Builds and loads the project's C++, as `tenon run` does. Turn it off if that is part of this program.
    bool project_code = true;

    /// Gets each line that `tenon run` would print. Without one they go to standard error.
    std::function<void(std::string_view line)> on_message;
};

/// Use it on one thread.
class Runtime {
public:
    /// Loads a scene, or a project's start scene, and begins to play. The error is a message for a person.
    [[nodiscard]] static std::expected<Runtime, std::string> open(const std::filesystem::path& path,
                                                                  const RuntimeOptions& options = {});

    Runtime(Runtime&& other) noexcept;
    Runtime& operator=(Runtime&& other) noexcept;
    ~Runtime();

    [[nodiscard]] World& world() const;

    /// Runs a frame of exactly one fixed step.
    void step();

    /// Runs a frame of that length, with the fixed steps that have come due.
    void advance(double seconds);

    /// Sets a control, spelled as in the settings, for the next frame: 1 is down, and an axis goes from -1
    /// to 1. A gamepad's is that of the first, which this plugs in. False if there is no such control.
    bool set_control(std::string_view control, float value);

    [[nodiscard]] bool has_quit() const;

    /// How many errors were reported so far.
    [[nodiscard]] std::size_t errors() const;

private:
    struct State;

    explicit Runtime(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

}  // namespace tenon
