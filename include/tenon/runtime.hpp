// Embedding the engine in a program that has its own main(). The game is headless, and the program steps it.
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

/// The options of Runtime::open().
struct RuntimeOptions {
    std::uint64_t seed = 1;

    /// The types that this program registers, with macros such as TENON_COMPONENT.
    const Registration* own_types = Registration::latest;

    /// Whether to build and load the project's C++ code, as `tenon run` does. Turn it off if that code is
    /// linked into this program.
    bool project_code = true;

    /// Receives each line that `tenon run` would print. If it is empty, the lines go to standard error.
    std::function<void(std::string_view line)> on_message;

    /// Whether GameTest::expect_screenshot() writes the reference images that are missing or do not match.
    bool update_screenshots = false;
};

/// A headless game that your own program runs frame by frame. Use it from one thread only. To script its
/// input and check what happens, pass it to a GameTest from `<tenon/game_test.hpp>`.
class Runtime {
public:
    /// Loads a scene, or a project's start scene, and starts play. If that fails, the error is a message for
    /// the user.
    [[nodiscard]] static std::expected<Runtime, std::string> open(const std::filesystem::path& path,
                                                                  const RuntimeOptions& options = {});

    Runtime(Runtime&& other) noexcept;
    Runtime& operator=(Runtime&& other) noexcept;
    ~Runtime();

    [[nodiscard]] World& world() const;

    /// Runs a frame of exactly one fixed step.
    void step();

    /// Runs a frame of that length, including the fixed steps that are due.
    void advance(double seconds);

    /// Sets the value of a control for the next frame. Spell the control as in the settings, such as
    /// "key.space". For a key or a button, 1 is pressed. An axis goes from -1 to 1. A gamepad control applies
    /// to the first gamepad, and connects it. Returns false if there is no such control.
    bool set_control(std::string_view control, float value);

    /// Returns true if the game has called World::quit().
    [[nodiscard]] bool has_quit() const;

    /// Returns how many errors have been reported so far.
    [[nodiscard]] std::size_t errors() const;

private:
    friend class GameTest;
    struct State;

    explicit Runtime(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

}  // namespace tenon
