// Runs one gameplay test in this process, sends its verdict as events, and saves its recording and
// screenshot.
#pragma once

#include "assets/models/model_cache.hpp"
#include "authoring/testing/protocol.hpp"
#include "project/project.hpp"
#include "runtime/game.hpp"

#include <tenon/game_test.hpp>

#include <chrono>

namespace tenon {

class TestAttempt {
public:
    /// Create it before the code is loaded, because each error in `log` from now on fails the test.
    TestAttempt(const Project& project, const TestJob& job, Log& log);
    TestAttempt(const TestAttempt&) = delete;
    TestAttempt& operator=(const TestAttempt&) = delete;

    void run(const std::shared_ptr<const Registry>& registry);

private:
    [[nodiscard]] Result<> prepare();
    void play();
    void run_body(const TestCase& test, GameTest& helpers);
    [[nodiscard]] Result<> keep_within_timeout();
    void report_failure(Diagnostic failure);
    void save_recording() const;
    void save_screenshot(Game& game) const;

    /// Makes the recording independent of the test's code, if its input alone leads to the same world.
    void try_plain_replay();

    const Project* project_;
    const TestJob* job_;
    Log* log_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    std::vector<Diagnostic> early_errors_;
    Connection collecting_;
    AssetLibrary assets_;
    ModelCache models_;
    std::shared_ptr<const Registry> registry_;
    GameSettings settings_;
    std::filesystem::path scene_;
    int line_ = 0;
    std::atomic<std::size_t>* progress_ = nullptr;
    Recording recording_;
    Value final_state_;
    bool failed_ = false;
};

}  // namespace tenon
