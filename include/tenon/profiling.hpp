// Marking your own code for the profiler. See docs/profiler.md.
//
//     void on_update(float seconds) override {
//         const tenon::ProfileZone zone{"Find a target"};
//         ...
//     }
//
// These do nothing unless the game is being profiled, and nothing on other threads.
#pragma once

#include <cstdint>
#include <string_view>

namespace tenon {

/// Times its own lifetime, under that name. In a task, it ends when the task next waits, at the latest.
class ProfileZone {
public:
    explicit ProfileZone(std::string_view name);
    ProfileZone(const ProfileZone&) = delete;
    ProfileZone& operator=(const ProfileZone&) = delete;
    ~ProfileZone();

private:
    std::uint64_t ticket_;
};

/// Records a number for this frame, such as how many enemies there are. A later call replaces it.
void profile_counter(std::string_view name, double value);

}  // namespace tenon
