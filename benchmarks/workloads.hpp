// The scenes that the benchmarks use, and the functions that time them.
#pragma once

#include "base/log.hpp"
#include "world/types/registry.hpp"

#include <tenon/tenon.hpp>

#include <benchmark/benchmark.h>

#include <functional>

namespace tenon::bench {

struct Unit : ComponentPlugin {
    float speed = 0;
    int health = 0;
    bool active = false;
    Vec3 direction{0};
    TENON_ATTRIBUTES(speed, health, active, direction)
};

std::shared_ptr<const Registry> registry();

/// Returns registry() with a package that ships with Tenon, such as "jolt".
std::shared_ptr<const Registry> registry_with(std::string_view package);

/// A temporary project.
class Folder {
public:
    Folder();
    Folder(const Folder&) = delete;
    Folder& operator=(const Folder&) = delete;
    ~Folder();

    /// Writes a scene of named entities in groups, each with a transform and a Unit. Returns the file's path.
    std::filesystem::path write_flat_scene(std::int64_t entities, std::int64_t per_group = 100) const;

    /// Writes a Unit plugin into the project, for programs that build the project's code. `more` is appended
    /// to the file.
    void write_unit_plugin(std::string_view more = {}) const;

    /// Writes unit.prefab, with ten such entities, and a scene of its instances. Each instance has a name and
    /// a position, and overrides the root's health with 1000 plus its number. Returns the scene's path.
    std::filesystem::path write_instance_scene(std::int64_t instances) const;

    /// Copies the platformer example into a subfolder, and returns its path.
    std::filesystem::path copy_platformer() const;

    /// Returns the total health in a flat scene with that many entities.
    static std::int64_t flat_health(std::int64_t entities);

    std::filesystem::path path;
};

/// Returns the path of a file under TENON_TEST_DATA. If that variable is not set, it skips the benchmark, and
/// returns an empty path.
std::filesystem::path public_file(benchmark::State& state, std::string_view path);

/// Throws unless a result is correct, so that a benchmark cannot report a time for work that was not done.
void require(bool right, const char* what);

/// Keeps the lowest CPU time of any run. The slower runs were delayed by something other than the work.
class Best {
public:
    void time(const std::function<void()>& work);

    /// Measures wall-clock time instead, for work that other processes do.
    void time_on_the_clock(const std::function<void()>& work);

    [[nodiscard]] double milliseconds() const { return least_; }

private:
    double least_ = 1e300;
};

void report(benchmark::State& state, const Best& product, const Best& baseline);

}  // namespace tenon::bench
